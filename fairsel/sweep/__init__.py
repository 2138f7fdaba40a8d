"""Plan the runs, execute them on Ray and record them in MLflow. Internal: users run the command.

_overrides, _config, _recipes    the command line becomes plain recipes
_build, _sources, _plan          recipes become checked settings with an identity, and runs
_schedule, _worker, _pool, _ray  runs become shards on actors, and then records
_recorder, _store, _sqlite       records reach MLflow, and come back on resume
_digest, _out, _summary          records become the terminal's table, files and a summary run
"""
