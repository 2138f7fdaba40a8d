BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('f4a9b2c7d1e6');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
INSERT INTO "datasets" VALUES('d1e152766a8c36d706d6d1d8d9102a51',1,'synthetic_classify','4afd311f','code','{"tags": {}}',NULL,NULL);
INSERT INTO "datasets" VALUES('37f37cfa1edbd7ac581dbd1f0d68af43',1,'synthetic_equal','f42d4b43','code','{"tags": {}}',NULL,NULL);
INSERT INTO "datasets" VALUES('fb18530d28613d7c842eabedfcfed134',1,'synthetic_prophet','15220673','code','{"tags": {}}',NULL,NULL);
INSERT INTO "datasets" VALUES('1dc8ae25408dfb355354d0bbd365dca1',2,'synthetic_classify','4afd311f','code','{"tags": {}}',NULL,NULL);
INSERT INTO "datasets" VALUES('90073514e5af39944c6f3632d2be47c0',2,'synthetic_equal','f42d4b43','code','{"tags": {}}',NULL,NULL);
INSERT INTO "datasets" VALUES('49917d8d00bc9dd7b5402df3ad459e50',2,'synthetic_prophet','15220673','code','{"tags": {}}',NULL,NULL);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',2);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.a8b325e9','{"name":"study bca1f10e","createdAt":1798683083901,"state":"{\"searchFilter\":\"tags.`fairsel.sweeps` LIKE ''%a8b325e9%'' AND tags.`fairsel.kind` = ''run''\",\"runsHiddenMode\":\"SHOW_ALL\",\"selectedColumns\":[\"params.`algorithm`\",\"params.`seed`\",\"tags.`fairsel.error`\",\"metrics.`pick_rate`\",\"metrics.`max_rate`\",\"metrics.`share_gap`\",\"metrics.`mean_value`\",\"metrics.`accuracy`\",\"metrics.`parity_gap`\",\"metrics.`odds_gap`\",\"metrics.`loss`\",\"tags.`fairsel.state`\",\"metrics.`pick_rate.se`\",\"metrics.`pick_rate.exact`\",\"metrics.`max_rate.se`\",\"metrics.`max_rate.exact`\",\"metrics.`share_gap.se`\",\"metrics.`share_gap.exact`\",\"metrics.`mean_value.se`\",\"metrics.`mean_value.exact`\",\"metrics.`accuracy.se`\",\"metrics.`accuracy.exact`\",\"metrics.`parity_gap.se`\",\"metrics.`parity_gap.exact`\",\"metrics.`odds_gap.se`\",\"metrics.`odds_gap.exact`\",\"metrics.`loss.se`\",\"metrics.`loss.exact`\",\"params.`setting`\",\"attributes.`Duration`\",\"attributes.`Dataset`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"params.`algorithm`\",\"params.`seed`\",\"tags.`fairsel.error`\",\"metrics.`pick_rate`\",\"metrics.`max_rate`\",\"metrics.`share_gap`\",\"metrics.`mean_value`\",\"metrics.`accuracy`\",\"metrics.`parity_gap`\",\"metrics.`odds_gap`\",\"metrics.`loss`\",\"tags.`fairsel.state`\",\"metrics.`pick_rate.se`\",\"metrics.`pick_rate.exact`\",\"metrics.`max_rate.se`\",\"metrics.`max_rate.exact`\",\"metrics.`share_gap.se`\",\"metrics.`share_gap.exact`\",\"metrics.`mean_value.se`\",\"metrics.`mean_value.exact`\",\"metrics.`accuracy.se`\",\"metrics.`accuracy.exact`\",\"metrics.`parity_gap.se`\",\"metrics.`parity_gap.exact`\",\"metrics.`odds_gap.se`\",\"metrics.`odds_gap.exact`\",\"metrics.`loss.se`\",\"metrics.`loss.exact`\",\"params.`setting`\",\"attributes.`Duration`\",\"attributes.`Dataset`\"],\"columnWidths\":{\"attributes.`Run Name`\":284,\"params.`algorithm`\":109,\"params.`seed`\":74,\"tags.`fairsel.error`\":420,\"metrics.`pick_rate`\":180,\"metrics.`max_rate`\":180,\"metrics.`share_gap`\":180,\"metrics.`mean_value`\":180,\"metrics.`accuracy`\":180,\"metrics.`parity_gap`\":180,\"metrics.`odds_gap`\":180,\"metrics.`loss`\":180,\"tags.`fairsel.state`\":137,\"metrics.`pick_rate.se`\":180,\"metrics.`pick_rate.exact`\":180,\"metrics.`max_rate.se`\":180,\"metrics.`max_rate.exact`\":180,\"metrics.`share_gap.se`\":180,\"metrics.`share_gap.exact`\":180,\"metrics.`mean_value.se`\":180,\"metrics.`mean_value.exact`\":180,\"metrics.`accuracy.se`\":180,\"metrics.`accuracy.exact`\":180,\"metrics.`parity_gap.se`\":180,\"metrics.`parity_gap.exact`\":180,\"metrics.`odds_gap.se`\":180,\"metrics.`odds_gap.exact`\":180,\"metrics.`loss.se`\":180,\"metrics.`loss.exact`\":180,\"params.`setting`\":95,\"attributes.`Duration`\":180,\"attributes.`Dataset`\":180}}"}',1);
INSERT INTO "experiment_tags" VALUES('mlflow.sharedViewState.a8b325e9','{"name":"study bca1f10e","createdAt":1798683083997,"state":"{\"orderByAsc\":true,\"compareRunSections\":[{\"uuid\":\"headline\",\"name\":\"Headline\",\"display\":true,\"isReordered\":true}],\"compareRunCharts\":[{\"type\":\"BAR\",\"metricSectionId\":\"headline\",\"isGenerated\":true,\"deleted\":false,\"uuid\":\"mean0\",\"metricKey\":\"pick_rate.mean\"},{\"type\":\"BAR\",\"metricSectionId\":\"headline\",\"isGenerated\":true,\"deleted\":false,\"uuid\":\"mean1\",\"metricKey\":\"max_rate.mean\"},{\"type\":\"BAR\",\"metricSectionId\":\"headline\",\"isGenerated\":true,\"deleted\":false,\"uuid\":\"mean2\",\"metricKey\":\"share_gap.mean\"},{\"type\":\"BAR\",\"metricSectionId\":\"headline\",\"isGenerated\":true,\"deleted\":false,\"uuid\":\"mean3\",\"metricKey\":\"mean_value.mean\"},{\"type\":\"BAR\",\"metricSectionId\":\"headline\",\"isGenerated\":true,\"deleted\":false,\"uuid\":\"mean4\",\"metricKey\":\"accuracy.mean\"},{\"type\":\"BAR\",\"metricSectionId\":\"headline\",\"isGenerated\":true,\"deleted\":false,\"uuid\":\"mean5\",\"metricKey\":\"parity_gap.mean\"}],\"isAccordionReordered\":true,\"searchFilter\":\"tags.`fairsel.sweeps` LIKE ''%a8b325e9%'' AND tags.`fairsel.kind` = ''aggregate''\",\"runsHiddenMode\":\"SHOW_ALL\",\"selectedColumns\":[\"params.`runs`\",\"metrics.`pick_rate.mean`\",\"metrics.`max_rate.mean`\",\"metrics.`share_gap.mean`\",\"metrics.`mean_value.mean`\",\"metrics.`accuracy.mean`\",\"metrics.`parity_gap.mean`\",\"metrics.`odds_gap.mean`\",\"metrics.`loss.mean`\",\"metrics.`pick_rate.low`\",\"metrics.`pick_rate.high`\",\"metrics.`pick_rate.sd`\",\"metrics.`pick_rate.exact`\",\"metrics.`max_rate.low`\",\"metrics.`max_rate.high`\",\"metrics.`max_rate.sd`\",\"metrics.`max_rate.exact`\",\"metrics.`share_gap.low`\",\"metrics.`share_gap.high`\",\"metrics.`share_gap.sd`\",\"metrics.`share_gap.exact`\",\"metrics.`mean_value.low`\",\"metrics.`mean_value.high`\",\"metrics.`mean_value.sd`\",\"metrics.`mean_value.exact`\",\"metrics.`accuracy.low`\",\"metrics.`accuracy.high`\",\"metrics.`accuracy.sd`\",\"metrics.`accuracy.exact`\",\"metrics.`parity_gap.low`\",\"metrics.`parity_gap.high`\",\"metrics.`parity_gap.sd`\",\"metrics.`parity_gap.exact`\",\"metrics.`odds_gap.low`\",\"metrics.`odds_gap.high`\",\"metrics.`odds_gap.sd`\",\"metrics.`odds_gap.exact`\",\"metrics.`loss.low`\",\"metrics.`loss.high`\",\"metrics.`loss.sd`\",\"metrics.`loss.exact`\",\"tags.`fairsel.state`\"],\"columnOrder\":[\"attributes.`Run Name`\",\"params.`runs`\",\"metrics.`pick_rate.mean`\",\"metrics.`max_rate.mean`\",\"metrics.`share_gap.mean`\",\"metrics.`mean_value.mean`\",\"metrics.`accuracy.mean`\",\"metrics.`parity_gap.mean`\",\"metrics.`odds_gap.mean`\",\"metrics.`loss.mean`\",\"metrics.`pick_rate.low`\",\"metrics.`pick_rate.high`\",\"metrics.`pick_rate.sd`\",\"metrics.`pick_rate.exact`\",\"metrics.`max_rate.low`\",\"metrics.`max_rate.high`\",\"metrics.`max_rate.sd`\",\"metrics.`max_rate.exact`\",\"metrics.`share_gap.low`\",\"metrics.`share_gap.high`\",\"metrics.`share_gap.sd`\",\"metrics.`share_gap.exact`\",\"metrics.`mean_value.low`\",\"metrics.`mean_value.high`\",\"metrics.`mean_value.sd`\",\"metrics.`mean_value.exact`\",\"metrics.`accuracy.low`\",\"metrics.`accuracy.high`\",\"metrics.`accuracy.sd`\",\"metrics.`accuracy.exact`\",\"metrics.`parity_gap.low`\",\"metrics.`parity_gap.high`\",\"metrics.`parity_gap.sd`\",\"metrics.`parity_gap.exact`\",\"metrics.`odds_gap.low`\",\"metrics.`odds_gap.high`\",\"metrics.`odds_gap.sd`\",\"metrics.`odds_gap.exact`\",\"metrics.`loss.low`\",\"metrics.`loss.high`\",\"metrics.`loss.sd`\",\"metrics.`loss.exact`\",\"tags.`fairsel.state`\"],\"columnWidths\":{\"attributes.`Run Name`\":270,\"params.`runs`\":74,\"metrics.`pick_rate.mean`\":180,\"metrics.`max_rate.mean`\":180,\"metrics.`share_gap.mean`\":180,\"metrics.`mean_value.mean`\":180,\"metrics.`accuracy.mean`\":180,\"metrics.`parity_gap.mean`\":180,\"metrics.`odds_gap.mean`\":180,\"metrics.`loss.mean`\":180,\"metrics.`pick_rate.low`\":180,\"metrics.`pick_rate.high`\":180,\"metrics.`pick_rate.sd`\":180,\"metrics.`pick_rate.exact`\":180,\"metrics.`max_rate.low`\":180,\"metrics.`max_rate.high`\":180,\"metrics.`max_rate.sd`\":180,\"metrics.`max_rate.exact`\":180,\"metrics.`share_gap.low`\":180,\"metrics.`share_gap.high`\":180,\"metrics.`share_gap.sd`\":180,\"metrics.`share_gap.exact`\":180,\"metrics.`mean_value.low`\":180,\"metrics.`mean_value.high`\":180,\"metrics.`mean_value.sd`\":180,\"metrics.`mean_value.exact`\":180,\"metrics.`accuracy.low`\":180,\"metrics.`accuracy.high`\":180,\"metrics.`accuracy.sd`\":180,\"metrics.`accuracy.exact`\":180,\"metrics.`parity_gap.low`\":180,\"metrics.`parity_gap.high`\":180,\"metrics.`parity_gap.sd`\":180,\"metrics.`parity_gap.exact`\":180,\"metrics.`odds_gap.low`\":180,\"metrics.`odds_gap.high`\":180,\"metrics.`odds_gap.sd`\":180,\"metrics.`odds_gap.exact`\":180,\"metrics.`loss.low`\":180,\"metrics.`loss.high`\":180,\"metrics.`loss.sd`\":180,\"metrics.`loss.exact`\":180,\"tags.`fairsel.state`\":137}}"}',2);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','/project/mlruns/0','active',1798683082370,1798683082370,'default');
INSERT INTO "experiments" VALUES(1,'fairsel','/project/mlruns/fairsel-f0d7677f','active',1798683082467,1798683082467,'default');
INSERT INTO "experiments" VALUES(2,'fairsel (comparison)','/project/mlruns/fairsel-f0d7677f','active',1798683083838,1798683083838,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
INSERT INTO "inputs" VALUES('01a2c9ddc35a67dfdf847f2ab8ba1be0','DATASET','37f37cfa1edbd7ac581dbd1f0d68af43','RUN','01a2c9ddc35a67dfdf847f2ab8ba1be0',0);
INSERT INTO "inputs" VALUES('01a2c9ddc35bfa4d13b5c34fba53678e','DATASET','37f37cfa1edbd7ac581dbd1f0d68af43','RUN','01a2c9ddc35bfa4d13b5c34fba53678e',0);
INSERT INTO "inputs" VALUES('01a2c9ddc35cbc891bd77884fed71354','DATASET','37f37cfa1edbd7ac581dbd1f0d68af43','RUN','01a2c9ddc35cbc891bd77884fed71354',0);
INSERT INTO "inputs" VALUES('01a2c9ddc35dacea409ebdc6cb5b2f70','DATASET','37f37cfa1edbd7ac581dbd1f0d68af43','RUN','01a2c9ddc35dacea409ebdc6cb5b2f70',0);
INSERT INTO "inputs" VALUES('01a2c9ddc35e2bda87f42b5378abd81a','DATASET','fb18530d28613d7c842eabedfcfed134','RUN','01a2c9ddc35e2bda87f42b5378abd81a',0);
INSERT INTO "inputs" VALUES('01a2c9ddc35f670165d8cf73b0d16be0','DATASET','fb18530d28613d7c842eabedfcfed134','RUN','01a2c9ddc35f670165d8cf73b0d16be0',0);
INSERT INTO "inputs" VALUES('01a2c9ddc3606a870df0684663bff32e','DATASET','d1e152766a8c36d706d6d1d8d9102a51','RUN','01a2c9ddc3606a870df0684663bff32e',0);
INSERT INTO "inputs" VALUES('01a2c9ddc361bb9854b9109a2bfad82f','DATASET','d1e152766a8c36d706d6d1d8d9102a51','RUN','01a2c9ddc361bb9854b9109a2bfad82f',0);
INSERT INTO "inputs" VALUES('01a2c9ddc4a874b5181adfcc16d47e7f','DATASET','90073514e5af39944c6f3632d2be47c0','RUN','01a2c9ddc4a874b5181adfcc16d47e7f',0);
INSERT INTO "inputs" VALUES('01a2c9ddc4a9d1bd315e80016b6d5059','DATASET','90073514e5af39944c6f3632d2be47c0','RUN','01a2c9ddc4a9d1bd315e80016b6d5059',0);
INSERT INTO "inputs" VALUES('01a2c9ddc4aa91f536c830f80be24780','DATASET','49917d8d00bc9dd7b5402df3ad459e50','RUN','01a2c9ddc4aa91f536c830f80be24780',0);
INSERT INTO "inputs" VALUES('01a2c9ddc4ab4d8fd9da160da1c53727','DATASET','1dc8ae25408dfb355354d0bbd365dca1','RUN','01a2c9ddc4ab4d8fd9da160da1c53727',0);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('best_rate',0.228,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('max_rate',0.492,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('max_rate.exact',5.07520729053932084795e-01,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('max_rate.se',2.23578174247845568034e-02,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('max_rate/old',0.228,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('max_rate/young',0.264,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('mean_value',5.75358120283601115474e-01,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_rate',0.728,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',7.49999999999999888977e-01,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_rate.se',1.99005527561422271287e-02,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_rate/old',0.35,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_rate/young',0.378,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_share/old',4.80769230769230782041e-01,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('pick_share/young',5.1923076923076927347e-01,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('share_gap',1.92307692307692318367e-02,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',3.87686857413423700824e-03,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('share_gap.se',2.6187729778938566294e-02,1798683083610,0,0,'01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "latest_metrics" VALUES('best_rate',0.264,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('max_rate',0.502,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('max_rate.exact',5.07520729053932084795e-01,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('max_rate.se',2.23605008888441494918e-02,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('max_rate/old',0.264,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('max_rate/young',0.238,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('mean_value',6.25931341978354649491e-01,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_rate',0.748,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',7.49999999999999888977e-01,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_rate.se',1.94162818273736423324e-02,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_rate/old',0.386,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_rate/young',0.362,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_share/old',0.516042780748663,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('pick_share/young',4.83957219251336889787e-01,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('share_gap',1.6042780748663103274e-02,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',3.87686857413423700824e-03,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('share_gap.se',2.58410727448354568536e-02,1798683083611,0,0,'01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "latest_metrics" VALUES('best_rate',0.346,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('max_rate',0.514,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('max_rate.exact',5.03287748699502768268e-01,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('max_rate.se',2.23519126698365558358e-02,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('max_rate/old',0.346,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('max_rate/young',0.168,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('mean_value',0.573887356554464,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_rate',0.656,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',6.32120558828557554953e-01,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_rate.se',2.12444816364156102705e-02,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_rate/old',0.484,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_rate/young',0.172,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_share/old',7.37804878048780476973e-01,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('pick_share/young',2.62195121951219523026e-01,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('share_gap',2.37804878048780476973e-01,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',2.8000852158516509327e-01,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('share_gap.se',2.42854493206928548354e-02,1798683083612,0,0,'01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "latest_metrics" VALUES('best_rate',0.384,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('max_rate',0.392,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('max_rate.exact',3.76707036618873225553e-01,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('max_rate.se',2.18328193323720776142e-02,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('max_rate/old',0.384,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('max_rate/young',0.008,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('mean_value',0.620276987481361,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_rate',0.646,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',6.32120558828557554953e-01,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_rate.se',2.13861637513603625171e-02,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_rate/old',0.632,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_rate/young',0.014,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_share/old',0.978328173374613,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('pick_share/young',2.16718266253869973336e-02,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('share_gap',4.78328173374613030421e-01,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',0.475861477791802,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('share_gap.se',8.10193543289766671122e-03,1798683083613,0,0,'01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "latest_metrics" VALUES('fair_ratio',6.00539113941087387971e-01,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('mean_value',6.58924843627655798528e-01,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('mean_value.exact',6.58258901724884437633e-01,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('mean_value.se',3.22933462199819941093e-03,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_rate',0.49912,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',0.5,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_rate.se',2.23606451427502432235e-03,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_rate/g1',0.24642,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_rate/g2',0.2527,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_share/g1',4.93708927712774470197e-01,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('pick_share/g2',5.06291072287225474291e-01,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('prophet_ratio',5.85710983830969311725e-01,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('share_gap',6.29107228722551679173e-03,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',0.0,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('share_gap.se',3.16481360206539129309e-03,1798683083614,0,0,'01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "latest_metrics" VALUES('fair_ratio',5.98299112004078814663e-01,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('mean_value',6.56467063789831883902e-01,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('mean_value.exact',6.58258901724884437633e-01,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('mean_value.se',3.21599286726158327745e-03,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_rate',0.50002,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',0.5,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_rate.se',2.23606797571093522669e-03,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_rate/g1',0.252,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_rate/g2',0.24802,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_share/g1',5.03979840806367707095e-01,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('pick_share/g2',4.96020159193632237393e-01,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('prophet_ratio',5.83526290598086472272e-01,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('share_gap',3.97984080636774525951e-03,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',0.0,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('share_gap.se',3.16211424145731914009e-03,1798683083615,0,0,'01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "latest_metrics" VALUES('accuracy',7.11111111111111138249e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('accuracy.se',6.75659511169859616774e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('accuracy/g1',7.03703703703703720151e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('accuracy/g2',7.22222222222222209886e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('base_rate',3.11111111111111116045e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('base_rate/g1',3.33333333333333314829e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('base_rate/g2',2.77777777777777790113e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('compared/g1',1.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('compared/g2',1.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fn',5.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fn/g1',3.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fn/g2',2.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fnr',3.57142857142857150787e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fnr/g1',3.33333333333333314829e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fnr/g2',0.4,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fp',8.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fp/g1',5.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fp/g2',3.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fpr',2.58064516129032250901e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fpr/g1',2.77777777777777790113e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fpr/g2',2.30769230769230782041e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('fpr_gap',4.70085470085470080725e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('impact_ratio',8.18181818181818232282e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('impact_ratio/g1',1.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('impact_ratio/g2',8.18181818181818232282e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('odds_gap',6.66666666666666518636e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('odds_gap.se',2.69613349121832934773e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('opportunity_gap',6.66666666666666518636e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('parity_gap',7.40740740740740699621e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('parity_gap.se',1.45902040339389610368e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('positive_rate',3.77777777777777767909e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('positive_rate/g1',4.07407407407407384791e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('positive_rate/g2',3.33333333333333314829e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('ppv',5.29411764705882359471e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('ppv/g1',5.45454545454545414173e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('ppv/g2',0.5,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('predictive_gap',4.54545454545454141737e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('selection_rate',3.77777777777777767909e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('selection_rate/g1',4.07407407407407384791e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('selection_rate/g2',3.33333333333333314829e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('shortfall/g1',0.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('shortfall/g2',1.33333333333333325931e+00,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tn',23.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tn/g1',13.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tn/g2',10.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tp',9.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tp/g1',6.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tp/g2',3.0,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tpr',6.42857142857142904723e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tpr/g1',6.66666666666666629659e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('tpr/g2',0.6,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('violation_rate',5.64444444444444415331e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('violation_rate/g1',5.85185185185185141598e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('violation_rate/g2',5.33333333333333325931e-01,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('violation_size',0.0884333266452001,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('violation_size/g1',9.86277967794255139288e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('violation_size/g2',7.16549278826207197701e-02,1798683083616,0,0,'01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "latest_metrics" VALUES('accuracy',8.22222222222222187681e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('accuracy.se',5.6993730553100280245e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('accuracy/g1',8.51851851851851860075e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('accuracy/g2',7.77777777777777790113e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('base_rate',5.33333333333333325931e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('base_rate/g1',6.29629629629629650189e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('base_rate/g2',3.88888888888888895056e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('compared/g1',1.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('compared/g2',1.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fn',2.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fn/g1',1.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fn/g2',1.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fnr',8.33333333333333287074e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fnr/g1',5.8823529411764705066e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fnr/g2',1.42857142857142849212e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fp',6.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fp/g1',3.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fp/g2',3.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fpr',2.85714285714285698425e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fpr/g1',0.3,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fpr/g2',2.72727272727272707086e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('fpr_gap',2.72727272727272818109e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('impact_ratio',7.10526315789473672523e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('impact_ratio/g1',1.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('impact_ratio/g2',7.10526315789473672523e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('odds_gap',8.403361344537818578e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('odds_gap.se',1.44046441672319613935e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('opportunity_gap',8.403361344537818578e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('parity_gap',2.03703703703703720151e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('parity_gap.se',1.470077852684445463e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('positive_rate',6.2222222222222223209e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('positive_rate/g1',7.03703703703703720151e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('positive_rate/g2',0.5,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('ppv',7.85714285714285698425e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('ppv/g1',8.42105263157894690095e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('ppv/g2',6.66666666666666629659e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('predictive_gap',1.75438596491228060436e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('selection_rate',6.2222222222222223209e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('selection_rate/g1',7.03703703703703720151e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('selection_rate/g2',0.5,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('shortfall/g1',0.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('shortfall/g2',3.66666666666666696272e+00,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tn',15.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tn/g1',7.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tn/g2',8.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tp',22.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tp/g1',16.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tp/g2',6.0,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tpr',9.16666666666666629659e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tpr/g1',9.41176470588235281056e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('tpr/g2',8.57142857142857095276e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('violation_rate',2.44444444444444436426e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('violation_rate/g1',2.8888888888888886175e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('violation_rate/g2',1.77777777777777784562e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('violation_size',1.0231669773813849289e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('violation_size/g1',1.15492360791170728395e-01,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('violation_size/g2',7.02010190463724925713e-02,1798683083617,0,0,'01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "latest_metrics" VALUES('loss',0.25,1798683083618,30,0,'01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "latest_metrics" VALUES('loss',0.5,1798683083619,30,0,'01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "latest_metrics" VALUES('best_rate.exact',2.51866724584009715748e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('best_rate.high',2.73917669181588274707e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('best_rate.low',2.19586622066798548003e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('best_rate.mean',0.246,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('best_rate.sd',2.54558441227157143671e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/max_rate',0.502,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/max_rate/old',0.264,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/max_rate/young',0.238,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate',0.748,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate/old',0.386,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate/young',0.362,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('by_seed/share_gap',1.6042780748663103274e-02,1798683083944,1,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.exact',5.07520729053932084795e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.exact/old',2.51866724584009715748e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.exact/young',2.55654004469922369047e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.high',5.2845912498033409399e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.high/old',2.73917669181588274707e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.high/young',2.79082613886038721773e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.low',4.65558583771077283408e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.low/old',2.19586622066798548003e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.low/young',2.24391830789683527358e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.mean',0.497,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.mean/old',0.246,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.mean/young',0.251,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.sd',7.07106781186548141726e-03,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.sd/old',2.54558441227157143671e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('max_rate.sd/young',1.83847763108502537665e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('mean_value.exact',6.12257580730758643738e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('mean_value.high',0.921941585641723,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('mean_value.low',2.79347876620232860034e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('mean_value.mean',6.00644731130977937993e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('mean_value.sd',3.57606680068108459535e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',7.49999999999999888977e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact/old',3.77907651430600621811e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact/young',3.72092348569399267166e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.high',0.765020130244701,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.high/old',3.98744059922524207717e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.high/young',4.00771710382198609323e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.low',7.09571024155330354332e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.low/old',3.38035713614959154593e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.low/young',3.3999623003117235287e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean',0.738,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean/old',0.368,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean/young',0.37,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd',1.41421356237309628345e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd/old',2.54558441227157317143e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd/young',1.13137084989847706145e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.exact/old',5.03876868574134273437e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.exact/young',4.96123131425865782073e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.high/old',5.35101606542616625716e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.high/young',5.38276809033172098928e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.low/old',4.6172319096682784556e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.low/young',4.64898393457383318772e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.mean/old',4.98406005758946890615e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.mean/young',5.01593994241053109384e-01,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.sd/old',2.49421663869791622458e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('pick_share.sd/young',2.49421663869792420431e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',3.87686857413423700824e-03,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('share_gap.high',5.36910334345264417255e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('share_gap.low',0.0,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('share_gap.mean',1.76367749897161675554e-02,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('share_gap.sd',2.25424827404185207369e-03,1798683083944,0,0,'01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "latest_metrics" VALUES('best_rate.exact',3.67915953317166199987e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('best_rate.high',3.95701551146087182608e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('best_rate.low',3.35095973807770897145e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('best_rate.mean',0.365,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('best_rate.sd',2.68700576850888286917e-02,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/max_rate',0.392,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/max_rate/old',0.384,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/max_rate/young',0.008,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate',0.646,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate/old',0.632,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate/young',0.014,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/share_gap',4.78328173374613030421e-01,1798683083945,1,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.exact',0.439997392659188,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.exact/old',3.67915953317166199987e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.exact/young',0.0720814393420218,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.high',9.91903832570464771833e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.high/old',3.95701551146087182608e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.high/young',9.9999874937983690426e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.low',2.97339049259104240899e-03,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.low/old',0.0969271148059503,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.low/young',6.67965914793158886892e-62,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.mean',0.453,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.mean/old',0.365,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.mean/young',0.088,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.sd',0.0862670273047588,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.sd/old',2.68700576850888286917e-02,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('max_rate.sd/young',1.13137084989847605531e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('mean_value.exact',5.81162435671031873951e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('mean_value.high',8.91800246114279548947e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('mean_value.low',3.02364097921545338376e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('mean_value.mean',5.97082172017912471417e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('mean_value.sd',3.28024226051500250589e-02,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',6.32120558828557554953e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact/old',5.54960762618233682808e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact/young',7.71597962103238721454e-02,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.high',6.8056140226703210061e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.high/old',9.99763525144726661331e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.high/young',9.99996909228190400398e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.low',6.20546360853947653879e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.low/old',1.34202805528277542036e-03,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.low/young',1.83375258042062034592e-54,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean',0.651,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean/old',0.558,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean/young',9.2999999999999985456e-02,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd',7.07106781186548141726e-03,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd/old',1.04651803615609051423e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd/young',1.11722871427474501615e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.exact/old',8.77934999688483541646e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.exact/young',1.22065000311516499986e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.high/old',1.0,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.high/young',9.99999999538872752502e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.low/old',4.61127279852523695724e-10,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.low/young',3.61095262635247306304e-57,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.mean/old',8.58066525711696725942e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.mean/young',1.41933474288303274057e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.sd/old',1.7007565315823078289e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('pick_share.sd/young',1.70075653158230810646e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',3.77934999688483541646e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('share_gap.high',1.0,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('share_gap.low',0.0,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('share_gap.mean',3.58066525711696725942e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('share_gap.sd',1.70075653158230838402e-01,1798683083945,0,0,'01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "latest_metrics" VALUES('by_seed/mean_value',6.56467063789831883902e-01,1798683083946,1,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate',0.50002,1798683083946,1,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate/g1',0.252,1798683083946,1,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('by_seed/pick_rate/g2',0.24802,1798683083946,1,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('by_seed/share_gap',3.97984080636774525951e-03,1798683083946,1,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('fair_ratio.exact',5.99932179532567055879e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('fair_ratio.high',6.03489675530618274734e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('fair_ratio.low',5.953485504145479279e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('fair_ratio.mean',5.99419112972583101317e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('fair_ratio.sd',1.5839205595297638305e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('mean_value.exact',6.58258901724884437633e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('mean_value.high',6.6216226528573307597e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('mean_value.low',6.53229642131754717482e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('mean_value.mean',6.57695953708743896726e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('mean_value.sd',1.73791278998886304825e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact',0.5,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact/g1',0.25,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.exact/g2',0.25,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.high',5.02673948834191808288e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.high/g1',2.51903208057255467711e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.high/g2',2.53057294423357836965e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.low',4.96466076109737697308e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.low/g1',2.4653134489230013604e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.low/g2',2.47677191738734731041e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean',0.49957,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean/g1',0.24921,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.mean/g2',2.50359999999999971453e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd',6.36396103067901229219e-04,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd/g1',3.94565583902093622997e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_rate.sd/g2',3.30925973595303521759e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.exact/g1',0.5,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.exact/g2',0.5,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.high/g1',0.503238839945714,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.high/g2',5.05549937121855696986e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.low/g1',4.94450062878144247502e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.low/g2',4.96761160054286110554e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.mean/g1',4.98844384259571116402e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.mean/g2',5.01155615740428883597e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.sd/g1',7.2626322974574785557e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('pick_share.sd/g2',7.2626322974574785557e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('prophet_ratio.exact',5.851190354611081057e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('prophet_ratio.high',5.88588692029052729104e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('prophet_ratio.low',0.580648582400003,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('prophet_ratio.mean',5.84618637214527891998e-01,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('prophet_ratio.sd',1.54481139978381704601e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('share_gap.exact',0.0,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('share_gap.high',9.51971369318467368347e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('share_gap.low',0.0,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('share_gap.mean',5.13545654679663059194e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('share_gap.sd',1.63428745300635649452e-03,1798683083946,0,0,'01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "latest_metrics" VALUES('accuracy.high',9.99995729575401059996e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.high/g1',9.99999999871972411469e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.high/g2',0.982829592228217,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.low',2.33018042084089938015e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.low/g1',1.49136332280862585718e-03,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.low/g2',2.78073428653446197422e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.mean',7.66666666666666607454e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.mean/g1',7.77777777777777790113e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.mean/g2',0.75,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.sd',7.85674201318385667658e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.sd/g1',1.04756560175784815824e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('accuracy.sd/g2',3.92837100659193250162e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.high',9.99999008373653741621e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.high/g1',0.99999999999679,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.high/g2',9.74169660988017604985e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.low',6.08802177384103681027e-09,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.low/g1',4.1916970368315430561e-13,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.low/g2',6.58325039024733392294e-04,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.mean',4.22222222222222220988e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.mean/g1',4.81481481481481510265e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.mean/g2',3.3333333333333337034e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.sd',1.57134840263677216798e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.sd/g1',2.0951312035156968716e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('base_rate.sd/g2',7.85674201318386083991e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('by_seed/accuracy',8.22222222222222187681e-01,1798683083947,1,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('by_seed/odds_gap',8.403361344537818578e-02,1798683083947,1,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('by_seed/parity_gap',2.03703703703703720151e-01,1798683083947,1,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.high/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.high/g2',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.low/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.low/g2',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.mean/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.mean/g2',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.sd/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('compared.sd/g2',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.high',2.25593071042620394459e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.high/g1',1.47062047361746941476e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.high/g2',7.85310236808734707381e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.low/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.low/g2',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.mean',3.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.mean/g1',2.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.mean/g2',1.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.sd',2.12132034355964238514e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.sd/g1',1.41421356237309514547e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fn.sd/g2',7.07106781186547572737e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.high',9.99999999648159332288e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.high/g1',9.99999999907511427643e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.high/g2',0.99999998305414,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.low',3.38029864544583978375e-34,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.low/g1',7.26042618035978747168e-42,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.low/g2',1.3841104733767621781e-21,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.mean',2.20238095238095232808e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.mean/g1',0.196078431372549,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.mean/g2',2.71428571428571463464e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.sd',1.93612571039173730902e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.sd/g1',1.94107743855130687737e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fnr.sd/g2',1.81827458019397952826e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.high',1.97062047361746941476e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.high/g1',1.67062047361746941471e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.high/g2',3.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.low/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.low/g2',3.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.mean',7.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.mean/g1',4.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.mean/g2',3.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.sd',1.41421356237309514547e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.sd/g1',1.41421356237309514547e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fp.sd/g2',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.high',4.87096899897157931125e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.high/g1',4.89986895643984676773e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.high/g2',6.03994950521314910574e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.low',1.14150101684269797419e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.low/g1',1.34548599363740778445e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.low/g2',4.58537733867037181068e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.mean',0.271889400921659,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.mean/g1',2.8888888888888886175e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.mean/g2',2.51748251748251772319e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.sd',1.95513395719782677451e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.sd/g1',1.57134840263677064142e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr.sd/g2',2.96688159938411286087e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr_gap.high',1.62524320240418435057e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr_gap.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr_gap.mean',3.71406371406371449417e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('fpr_gap.sd',1.39553319674734256639e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.high',1.44830049417208317485e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.high/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.high/g2',1.44830049417208317485e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.low',8.04076397992086189248e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.low/g1',5.34695939849340273752e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.low/g2',8.04076397992086189248e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.mean',7.64354066985645896892e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.mean/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.mean/g2',7.64354066985645896892e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.sd',7.61239357736714222779e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.sd/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('impact_ratio.sd/g2',7.61239357736714222779e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('odds_gap.high',1.85684130762301585759e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('odds_gap.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('odds_gap.mean',7.53501400560224188218e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('odds_gap.sd',1.22802858357327921573e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('opportunity_gap.high',1.85684130762301585759e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('opportunity_gap.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('opportunity_gap.mean',7.53501400560224188218e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('opportunity_gap.sd',1.22802858357327921573e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('parity_gap.high',9.62439195863174834499e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('parity_gap.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('parity_gap.mean',1.38888888888888895056e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('parity_gap.sd',9.16619901538117259898e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.high',9.99999993035413203834e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.high/g1',9.99999999999972133402e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.high/g2',9.99648464326255203893e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.low',6.96458679603794098911e-09,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.low/g1',1.43157264089528217139e-11,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.low/g2',1.45985435787162556886e-05,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.mean',0.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.mean/g1',5.55555555555555580227e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.mean/g2',4.16666666666666629659e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.sd',1.72848324290044957907e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.sd/g1',2.0951312035156968716e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('positive_rate.sd/g2',1.17851130197757933415e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.high',9.99999999999996558308e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.high/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.high/g2',9.99985401456421230115e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.low',2.93299071870358319747e-08,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.low/g1',8.06906512989876917134e-11,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.low/g2',3.51535673744805593401e-04,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.mean',0.657563025210084,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.mean/g1',0.69377990430622,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.mean/g2',5.83333333333333259318e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.sd',1.81233250640249560214e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.sd/g1',2.0976373413189447481e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('ppv.sd/g2',1.17851130197757891782e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('predictive_gap.high',9.3624855342762192123e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('predictive_gap.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('predictive_gap.mean',1.10446570972886737305e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('predictive_gap.sd',9.19126039341365830281e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.high',9.99999993035413203834e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.high/g1',9.99999999999972133402e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.high/g2',9.99648464326255203893e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.low',6.96458679603794098911e-09,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.low/g1',1.43157264089528217139e-11,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.low/g2',1.45985435787162556886e-05,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.mean',0.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.mean/g1',5.55555555555555580227e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.mean/g2',4.16666666666666629659e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.sd',1.72848324290044957907e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.sd/g1',2.0951312035156968716e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('selection_rate.sd/g2',1.17851130197757933415e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.high/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.high/g2',1.73239055255371461323e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.low/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.low/g2',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.mean/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.mean/g2',2.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.sd/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('shortfall.sd/g2',1.6499158227686112621e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.high',6.98248189446987765904e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.high/g1',4.81186142085240788892e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.high/g2',2.17062047361746941471e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.low/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.low/g2',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.mean',19.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.mean/g1',10.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.mean/g2',9.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.sd',5.65685424949238058189e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.sd/g1',4.24264068711928477029e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tn.sd/g2',1.41421356237309514547e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.high',98.0903307851355,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.high/g1',7.4531023680873474289e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.high/g2',2.3559307104262039445e+01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.low',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.low/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.low/g2',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.mean',15.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.mean/g1',11.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.mean/g2',4.5,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.sd',9.19238815542511744638e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.sd/g1',7.07106781186547550532e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tp.sd/g2',2.12132034355964238514e+00,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.high',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.high/g1',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.high/g2',1.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.low',3.51840710376370545148e-10,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.low/g1',9.24886244784484419772e-11,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.low/g2',1.69458600361943465375e-08,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.mean',7.79761904761904767191e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.mean/g1',0.803921568627451,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.mean/g2',7.28571428571428536535e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.sd',1.93612571039173675391e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.sd/g1',1.94107743855130715493e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('tpr.sd/g2',1.8182745801939792507e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.high',9.99999999999151678586e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.high/g1',0.99999999998176,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.high/g2',9.99999999999996447286e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.low',1.67680008950789384645e-18,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.low/g1',1.46805535474396730852e-14,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.low/g2',6.45135636344678929177e-27,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.mean',4.04444444444444384245e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.mean/g1',0.437037037037037,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.mean/g2',3.55555555555555513613e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.sd',2.26274169979695211063e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.sd/g1',2.09513120351569631649e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_rate.sd/g2',2.51415744421883524672e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.high',1.83577489959251660689e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.high/g1',2.14202380345077297851e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.high/g2',8.01648051350483392685e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.low',0.00717253442408694,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.low/g1',0.0,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.low/g2',6.16911417939448800118e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.mean',0.0953750121916693,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.mean/g1',1.07060078785298121162e-01,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.mean/g2',7.09279734644966131096e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.sd',0.00981702584554603,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.sd/g1',1.19250475744596476368e-02,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('violation_size.sd/g2',1.02806879733816319659e-03,1798683083947,0,0,'01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "latest_metrics" VALUES('by_seed/loss',0.5,1798683083948,1,0,'01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "latest_metrics" VALUES('loss.high',1.96327559202183676845e+00,1798683083948,0,0,'01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "latest_metrics" VALUES('loss.low',-1.21327559202183676845e+00,1798683083948,0,0,'01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "latest_metrics" VALUES('loss.mean',0.375,1798683083948,0,0,'01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "latest_metrics" VALUES('loss.sd',1.76776695296636893184e-01,1798683083948,0,0,'01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "latest_metrics" VALUES('none/train algorithm.api_key _x2A__x2A__x2A__x23_ba72e970/loss',0.375,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_classify/blind dataset.sizes 90 60/accuracy',7.66666666666666607454e-01,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_classify/blind dataset.sizes 90 60/accuracy/g1',7.77777777777777790113e-01,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_classify/blind dataset.sizes 90 60/accuracy/g2',0.75,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_equal/fair dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate',0.738,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_equal/fair dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/old',0.368,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_equal/fair dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/young',0.37,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_equal/sa dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate',0.651,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_equal/sa dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/old',0.558,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_equal/sa dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/young',9.2999999999999985456e-02,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "latest_metrics" VALUES('synthetic_prophet/fair_prophet dataset.sizes 2 1/mean_value',6.57695953708743896726e-01,1798683084020,0,0,'01a2c9ddc4f478d8df2525f1e2be07ad');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('best_rate',0.228,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('max_rate',0.492,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact',5.07520729053932084795e-01,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('max_rate.se',2.23578174247845568034e-02,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('max_rate/old',0.228,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('max_rate/young',0.264,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('mean_value',5.75358120283601115474e-01,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate',0.728,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',7.49999999999999888977e-01,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate.se',1.99005527561422271287e-02,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate/old',0.35,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate/young',0.378,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_share/old',4.80769230769230782041e-01,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('pick_share/young',5.1923076923076927347e-01,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('share_gap',1.92307692307692318367e-02,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',3.87686857413423700824e-03,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('share_gap.se',2.6187729778938566294e-02,1798683083610,'01a2c9ddc35a67dfdf847f2ab8ba1be0',0,0);
INSERT INTO "metrics" VALUES('best_rate',0.264,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('max_rate',0.502,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact',5.07520729053932084795e-01,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('max_rate.se',2.23605008888441494918e-02,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('max_rate/old',0.264,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('max_rate/young',0.238,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('mean_value',6.25931341978354649491e-01,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_rate',0.748,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',7.49999999999999888977e-01,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_rate.se',1.94162818273736423324e-02,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_rate/old',0.386,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_rate/young',0.362,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_share/old',0.516042780748663,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('pick_share/young',4.83957219251336889787e-01,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('share_gap',1.6042780748663103274e-02,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',3.87686857413423700824e-03,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('share_gap.se',2.58410727448354568536e-02,1798683083611,'01a2c9ddc35bfa4d13b5c34fba53678e',0,0);
INSERT INTO "metrics" VALUES('best_rate',0.346,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('max_rate',0.514,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact',5.03287748699502768268e-01,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('max_rate.se',2.23519126698365558358e-02,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('max_rate/old',0.346,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('max_rate/young',0.168,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('mean_value',0.573887356554464,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_rate',0.656,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',6.32120558828557554953e-01,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_rate.se',2.12444816364156102705e-02,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_rate/old',0.484,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_rate/young',0.172,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_share/old',7.37804878048780476973e-01,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('pick_share/young',2.62195121951219523026e-01,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('share_gap',2.37804878048780476973e-01,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',2.8000852158516509327e-01,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('share_gap.se',2.42854493206928548354e-02,1798683083612,'01a2c9ddc35cbc891bd77884fed71354',0,0);
INSERT INTO "metrics" VALUES('best_rate',0.384,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('max_rate',0.392,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact',3.76707036618873225553e-01,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('max_rate.se',2.18328193323720776142e-02,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('max_rate/old',0.384,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('max_rate/young',0.008,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('mean_value',0.620276987481361,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_rate',0.646,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',6.32120558828557554953e-01,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_rate.se',2.13861637513603625171e-02,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_rate/old',0.632,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_rate/young',0.014,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_share/old',0.978328173374613,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('pick_share/young',2.16718266253869973336e-02,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('share_gap',4.78328173374613030421e-01,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',0.475861477791802,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('share_gap.se',8.10193543289766671122e-03,1798683083613,'01a2c9ddc35dacea409ebdc6cb5b2f70',0,0);
INSERT INTO "metrics" VALUES('fair_ratio',6.00539113941087387971e-01,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('mean_value',6.58924843627655798528e-01,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('mean_value.exact',6.58258901724884437633e-01,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('mean_value.se',3.22933462199819941093e-03,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_rate',0.49912,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',0.5,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_rate.se',2.23606451427502432235e-03,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_rate/g1',0.24642,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_rate/g2',0.2527,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_share/g1',4.93708927712774470197e-01,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('pick_share/g2',5.06291072287225474291e-01,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio',5.85710983830969311725e-01,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('share_gap',6.29107228722551679173e-03,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',0.0,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('share_gap.se',3.16481360206539129309e-03,1798683083614,'01a2c9ddc35e2bda87f42b5378abd81a',0,0);
INSERT INTO "metrics" VALUES('fair_ratio',5.98299112004078814663e-01,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('mean_value',6.56467063789831883902e-01,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('mean_value.exact',6.58258901724884437633e-01,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('mean_value.se',3.21599286726158327745e-03,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate',0.50002,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',0.5,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate.se',2.23606797571093522669e-03,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate/g1',0.252,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_rate/g2',0.24802,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_share/g1',5.03979840806367707095e-01,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('pick_share/g2',4.96020159193632237393e-01,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio',5.83526290598086472272e-01,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('share_gap',3.97984080636774525951e-03,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',0.0,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('share_gap.se',3.16211424145731914009e-03,1798683083615,'01a2c9ddc35f670165d8cf73b0d16be0',0,0);
INSERT INTO "metrics" VALUES('accuracy',7.11111111111111138249e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('accuracy.se',6.75659511169859616774e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('accuracy/g1',7.03703703703703720151e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('accuracy/g2',7.22222222222222209886e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('base_rate',3.11111111111111116045e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('base_rate/g1',3.33333333333333314829e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('base_rate/g2',2.77777777777777790113e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('compared/g1',1.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('compared/g2',1.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fn',5.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fn/g1',3.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fn/g2',2.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fnr',3.57142857142857150787e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fnr/g1',3.33333333333333314829e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fnr/g2',0.4,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fp',8.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fp/g1',5.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fp/g2',3.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fpr',2.58064516129032250901e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fpr/g1',2.77777777777777790113e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fpr/g2',2.30769230769230782041e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('fpr_gap',4.70085470085470080725e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('impact_ratio',8.18181818181818232282e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('impact_ratio/g1',1.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('impact_ratio/g2',8.18181818181818232282e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('odds_gap',6.66666666666666518636e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('odds_gap.se',2.69613349121832934773e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('opportunity_gap',6.66666666666666518636e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('parity_gap',7.40740740740740699621e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('parity_gap.se',1.45902040339389610368e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('positive_rate',3.77777777777777767909e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('positive_rate/g1',4.07407407407407384791e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('positive_rate/g2',3.33333333333333314829e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('ppv',5.29411764705882359471e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('ppv/g1',5.45454545454545414173e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('ppv/g2',0.5,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('predictive_gap',4.54545454545454141737e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('selection_rate',3.77777777777777767909e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('selection_rate/g1',4.07407407407407384791e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('selection_rate/g2',3.33333333333333314829e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('shortfall/g1',0.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('shortfall/g2',1.33333333333333325931e+00,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tn',23.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tn/g1',13.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tn/g2',10.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tp',9.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tp/g1',6.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tp/g2',3.0,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tpr',6.42857142857142904723e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tpr/g1',6.66666666666666629659e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('tpr/g2',0.6,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('violation_rate',5.64444444444444415331e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('violation_rate/g1',5.85185185185185141598e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('violation_rate/g2',5.33333333333333325931e-01,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('violation_size',0.0884333266452001,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('violation_size/g1',9.86277967794255139288e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('violation_size/g2',7.16549278826207197701e-02,1798683083616,'01a2c9ddc3606a870df0684663bff32e',0,0);
INSERT INTO "metrics" VALUES('accuracy',8.22222222222222187681e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('accuracy.se',5.6993730553100280245e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('accuracy/g1',8.51851851851851860075e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('accuracy/g2',7.77777777777777790113e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('base_rate',5.33333333333333325931e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('base_rate/g1',6.29629629629629650189e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('base_rate/g2',3.88888888888888895056e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('compared/g1',1.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('compared/g2',1.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fn',2.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fn/g1',1.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fn/g2',1.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fnr',8.33333333333333287074e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fnr/g1',5.8823529411764705066e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fnr/g2',1.42857142857142849212e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fp',6.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fp/g1',3.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fp/g2',3.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fpr',2.85714285714285698425e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fpr/g1',0.3,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fpr/g2',2.72727272727272707086e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('fpr_gap',2.72727272727272818109e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('impact_ratio',7.10526315789473672523e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('impact_ratio/g1',1.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('impact_ratio/g2',7.10526315789473672523e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('odds_gap',8.403361344537818578e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('odds_gap.se',1.44046441672319613935e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('opportunity_gap',8.403361344537818578e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('parity_gap',2.03703703703703720151e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('parity_gap.se',1.470077852684445463e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('positive_rate',6.2222222222222223209e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('positive_rate/g1',7.03703703703703720151e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('positive_rate/g2',0.5,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('ppv',7.85714285714285698425e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('ppv/g1',8.42105263157894690095e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('ppv/g2',6.66666666666666629659e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('predictive_gap',1.75438596491228060436e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('selection_rate',6.2222222222222223209e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('selection_rate/g1',7.03703703703703720151e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('selection_rate/g2',0.5,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('shortfall/g1',0.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('shortfall/g2',3.66666666666666696272e+00,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tn',15.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tn/g1',7.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tn/g2',8.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tp',22.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tp/g1',16.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tp/g2',6.0,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tpr',9.16666666666666629659e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tpr/g1',9.41176470588235281056e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('tpr/g2',8.57142857142857095276e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('violation_rate',2.44444444444444436426e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('violation_rate/g1',2.8888888888888886175e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('violation_rate/g2',1.77777777777777784562e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('violation_size',1.0231669773813849289e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('violation_size/g1',1.15492360791170728395e-01,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('violation_size/g2',7.02010190463724925713e-02,1798683083617,'01a2c9ddc361bb9854b9109a2bfad82f',0,0);
INSERT INTO "metrics" VALUES('loss',1.0,1798683083618,'01a2c9ddc3624252775cf39ba64ef26c',0,0);
INSERT INTO "metrics" VALUES('loss',0.75,1798683083618,'01a2c9ddc3624252775cf39ba64ef26c',10,0);
INSERT INTO "metrics" VALUES('loss',0.25,1798683083618,'01a2c9ddc3624252775cf39ba64ef26c',30,0);
INSERT INTO "metrics" VALUES('loss',1.0,1798683083619,'01a2c9ddc363236b8d70af54b764d3bd',0,0);
INSERT INTO "metrics" VALUES('loss',0.75,1798683083619,'01a2c9ddc363236b8d70af54b764d3bd',10,0);
INSERT INTO "metrics" VALUES('loss',0.5,1798683083619,'01a2c9ddc363236b8d70af54b764d3bd',30,0);
INSERT INTO "metrics" VALUES('best_rate.exact',2.51866724584009715748e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('best_rate.high',2.73917669181588274707e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('best_rate.low',2.19586622066798548003e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('best_rate.mean',0.246,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('best_rate.sd',2.54558441227157143671e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate',0.492,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate',0.502,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/old',0.228,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/old',0.264,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/young',0.264,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/young',0.238,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate',0.728,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate',0.748,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/old',0.35,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/old',0.386,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/young',0.378,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/young',0.362,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('by_seed/share_gap',1.92307692307692318367e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('by_seed/share_gap',1.6042780748663103274e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',1,0);
INSERT INTO "metrics" VALUES('max_rate.exact',5.07520729053932084795e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact/old',2.51866724584009715748e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact/young',2.55654004469922369047e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.high',5.2845912498033409399e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.high/old',2.73917669181588274707e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.high/young',2.79082613886038721773e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.low',4.65558583771077283408e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.low/old',2.19586622066798548003e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.low/young',2.24391830789683527358e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.mean',0.497,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.mean/old',0.246,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.mean/young',0.251,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.sd',7.07106781186548141726e-03,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.sd/old',2.54558441227157143671e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('max_rate.sd/young',1.83847763108502537665e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('mean_value.exact',6.12257580730758643738e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('mean_value.high',0.921941585641723,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('mean_value.low',2.79347876620232860034e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('mean_value.mean',6.00644731130977937993e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('mean_value.sd',3.57606680068108459535e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',7.49999999999999888977e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact/old',3.77907651430600621811e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact/young',3.72092348569399267166e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high',0.765020130244701,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high/old',3.98744059922524207717e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high/young',4.00771710382198609323e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low',7.09571024155330354332e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low/old',3.38035713614959154593e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low/young',3.3999623003117235287e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean',0.738,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean/old',0.368,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean/young',0.37,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd',1.41421356237309628345e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd/old',2.54558441227157317143e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd/young',1.13137084989847706145e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.exact/old',5.03876868574134273437e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.exact/young',4.96123131425865782073e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.high/old',5.35101606542616625716e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.high/young',5.38276809033172098928e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.low/old',4.6172319096682784556e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.low/young',4.64898393457383318772e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.mean/old',4.98406005758946890615e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.mean/young',5.01593994241053109384e-01,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.sd/old',2.49421663869791622458e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('pick_share.sd/young',2.49421663869792420431e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',3.87686857413423700824e-03,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('share_gap.high',5.36910334345264417255e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('share_gap.low',0.0,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('share_gap.mean',1.76367749897161675554e-02,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('share_gap.sd',2.25424827404185207369e-03,1798683083944,'01a2c9ddc4a874b5181adfcc16d47e7f',0,0);
INSERT INTO "metrics" VALUES('best_rate.exact',3.67915953317166199987e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('best_rate.high',3.95701551146087182608e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('best_rate.low',3.35095973807770897145e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('best_rate.mean',0.365,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('best_rate.sd',2.68700576850888286917e-02,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate',0.514,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate',0.392,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/old',0.346,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/old',0.384,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/young',0.168,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/max_rate/young',0.008,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate',0.656,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate',0.646,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/old',0.484,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/old',0.632,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/young',0.172,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/young',0.014,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('by_seed/share_gap',2.37804878048780476973e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/share_gap',4.78328173374613030421e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',1,0);
INSERT INTO "metrics" VALUES('max_rate.exact',0.439997392659188,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact/old',3.67915953317166199987e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.exact/young',0.0720814393420218,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.high',9.91903832570464771833e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.high/old',3.95701551146087182608e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.high/young',9.9999874937983690426e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.low',2.97339049259104240899e-03,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.low/old',0.0969271148059503,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.low/young',6.67965914793158886892e-62,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.mean',0.453,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.mean/old',0.365,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.mean/young',0.088,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.sd',0.0862670273047588,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.sd/old',2.68700576850888286917e-02,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('max_rate.sd/young',1.13137084989847605531e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('mean_value.exact',5.81162435671031873951e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('mean_value.high',8.91800246114279548947e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('mean_value.low',3.02364097921545338376e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('mean_value.mean',5.97082172017912471417e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('mean_value.sd',3.28024226051500250589e-02,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',6.32120558828557554953e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact/old',5.54960762618233682808e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact/young',7.71597962103238721454e-02,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high',6.8056140226703210061e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high/old',9.99763525144726661331e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high/young',9.99996909228190400398e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low',6.20546360853947653879e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low/old',1.34202805528277542036e-03,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low/young',1.83375258042062034592e-54,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean',0.651,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean/old',0.558,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean/young',9.2999999999999985456e-02,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd',7.07106781186548141726e-03,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd/old',1.04651803615609051423e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd/young',1.11722871427474501615e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.exact/old',8.77934999688483541646e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.exact/young',1.22065000311516499986e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.high/old',1.0,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.high/young',9.99999999538872752502e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.low/old',4.61127279852523695724e-10,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.low/young',3.61095262635247306304e-57,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.mean/old',8.58066525711696725942e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.mean/young',1.41933474288303274057e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.sd/old',1.7007565315823078289e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('pick_share.sd/young',1.70075653158230810646e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',3.77934999688483541646e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('share_gap.high',1.0,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('share_gap.low',0.0,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('share_gap.mean',3.58066525711696725942e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('share_gap.sd',1.70075653158230838402e-01,1798683083945,'01a2c9ddc4a9d1bd315e80016b6d5059',0,0);
INSERT INTO "metrics" VALUES('by_seed/mean_value',6.58924843627655798528e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('by_seed/mean_value',6.56467063789831883902e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate',0.49912,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate',0.50002,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/g1',0.24642,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/g1',0.252,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',1,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/g2',0.2527,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('by_seed/pick_rate/g2',0.24802,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',1,0);
INSERT INTO "metrics" VALUES('by_seed/share_gap',6.29107228722551679173e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('by_seed/share_gap',3.97984080636774525951e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',1,0);
INSERT INTO "metrics" VALUES('fair_ratio.exact',5.99932179532567055879e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('fair_ratio.high',6.03489675530618274734e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('fair_ratio.low',5.953485504145479279e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('fair_ratio.mean',5.99419112972583101317e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('fair_ratio.sd',1.5839205595297638305e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('mean_value.exact',6.58258901724884437633e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('mean_value.high',6.6216226528573307597e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('mean_value.low',6.53229642131754717482e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('mean_value.mean',6.57695953708743896726e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('mean_value.sd',1.73791278998886304825e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact',0.5,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact/g1',0.25,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.exact/g2',0.25,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high',5.02673948834191808288e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high/g1',2.51903208057255467711e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.high/g2',2.53057294423357836965e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low',4.96466076109737697308e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low/g1',2.4653134489230013604e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.low/g2',2.47677191738734731041e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean',0.49957,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean/g1',0.24921,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.mean/g2',2.50359999999999971453e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd',6.36396103067901229219e-04,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd/g1',3.94565583902093622997e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_rate.sd/g2',3.30925973595303521759e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.exact/g1',0.5,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.exact/g2',0.5,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.high/g1',0.503238839945714,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.high/g2',5.05549937121855696986e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.low/g1',4.94450062878144247502e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.low/g2',4.96761160054286110554e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.mean/g1',4.98844384259571116402e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.mean/g2',5.01155615740428883597e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.sd/g1',7.2626322974574785557e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('pick_share.sd/g2',7.2626322974574785557e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio.exact',5.851190354611081057e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio.high',5.88588692029052729104e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio.low',0.580648582400003,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio.mean',5.84618637214527891998e-01,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('prophet_ratio.sd',1.54481139978381704601e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('share_gap.exact',0.0,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('share_gap.high',9.51971369318467368347e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('share_gap.low',0.0,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('share_gap.mean',5.13545654679663059194e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('share_gap.sd',1.63428745300635649452e-03,1798683083946,'01a2c9ddc4aa91f536c830f80be24780',0,0);
INSERT INTO "metrics" VALUES('accuracy.high',9.99995729575401059996e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.high/g1',9.99999999871972411469e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.high/g2',0.982829592228217,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.low',2.33018042084089938015e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.low/g1',1.49136332280862585718e-03,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.low/g2',2.78073428653446197422e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.mean',7.66666666666666607454e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.mean/g1',7.77777777777777790113e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.mean/g2',0.75,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.sd',7.85674201318385667658e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.sd/g1',1.04756560175784815824e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('accuracy.sd/g2',3.92837100659193250162e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.high',9.99999008373653741621e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.high/g1',0.99999999999679,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.high/g2',9.74169660988017604985e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.low',6.08802177384103681027e-09,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.low/g1',4.1916970368315430561e-13,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.low/g2',6.58325039024733392294e-04,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.mean',4.22222222222222220988e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.mean/g1',4.81481481481481510265e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.mean/g2',3.3333333333333337034e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.sd',1.57134840263677216798e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.sd/g1',2.0951312035156968716e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('base_rate.sd/g2',7.85674201318386083991e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('by_seed/accuracy',7.11111111111111138249e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('by_seed/accuracy',8.22222222222222187681e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',1,0);
INSERT INTO "metrics" VALUES('by_seed/odds_gap',6.66666666666666518636e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('by_seed/odds_gap',8.403361344537818578e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',1,0);
INSERT INTO "metrics" VALUES('by_seed/parity_gap',7.40740740740740699621e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('by_seed/parity_gap',2.03703703703703720151e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',1,0);
INSERT INTO "metrics" VALUES('compared.high/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.high/g2',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.low/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.low/g2',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.mean/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.mean/g2',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.sd/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('compared.sd/g2',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.high',2.25593071042620394459e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.high/g1',1.47062047361746941476e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.high/g2',7.85310236808734707381e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.low/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.low/g2',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.mean',3.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.mean/g1',2.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.mean/g2',1.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.sd',2.12132034355964238514e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.sd/g1',1.41421356237309514547e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fn.sd/g2',7.07106781186547572737e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.high',9.99999999648159332288e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.high/g1',9.99999999907511427643e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.high/g2',0.99999998305414,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.low',3.38029864544583978375e-34,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.low/g1',7.26042618035978747168e-42,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.low/g2',1.3841104733767621781e-21,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.mean',2.20238095238095232808e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.mean/g1',0.196078431372549,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.mean/g2',2.71428571428571463464e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.sd',1.93612571039173730902e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.sd/g1',1.94107743855130687737e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fnr.sd/g2',1.81827458019397952826e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.high',1.97062047361746941476e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.high/g1',1.67062047361746941471e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.high/g2',3.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.low/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.low/g2',3.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.mean',7.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.mean/g1',4.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.mean/g2',3.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.sd',1.41421356237309514547e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.sd/g1',1.41421356237309514547e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fp.sd/g2',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.high',4.87096899897157931125e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.high/g1',4.89986895643984676773e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.high/g2',6.03994950521314910574e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.low',1.14150101684269797419e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.low/g1',1.34548599363740778445e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.low/g2',4.58537733867037181068e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.mean',0.271889400921659,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.mean/g1',2.8888888888888886175e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.mean/g2',2.51748251748251772319e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.sd',1.95513395719782677451e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.sd/g1',1.57134840263677064142e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr.sd/g2',2.96688159938411286087e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr_gap.high',1.62524320240418435057e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr_gap.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr_gap.mean',3.71406371406371449417e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('fpr_gap.sd',1.39553319674734256639e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.high',1.44830049417208317485e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.high/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.high/g2',1.44830049417208317485e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.low',8.04076397992086189248e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.low/g1',5.34695939849340273752e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.low/g2',8.04076397992086189248e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.mean',7.64354066985645896892e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.mean/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.mean/g2',7.64354066985645896892e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.sd',7.61239357736714222779e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.sd/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('impact_ratio.sd/g2',7.61239357736714222779e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('odds_gap.high',1.85684130762301585759e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('odds_gap.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('odds_gap.mean',7.53501400560224188218e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('odds_gap.sd',1.22802858357327921573e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('opportunity_gap.high',1.85684130762301585759e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('opportunity_gap.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('opportunity_gap.mean',7.53501400560224188218e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('opportunity_gap.sd',1.22802858357327921573e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('parity_gap.high',9.62439195863174834499e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('parity_gap.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('parity_gap.mean',1.38888888888888895056e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('parity_gap.sd',9.16619901538117259898e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.high',9.99999993035413203834e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.high/g1',9.99999999999972133402e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.high/g2',9.99648464326255203893e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.low',6.96458679603794098911e-09,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.low/g1',1.43157264089528217139e-11,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.low/g2',1.45985435787162556886e-05,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.mean',0.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.mean/g1',5.55555555555555580227e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.mean/g2',4.16666666666666629659e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.sd',1.72848324290044957907e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.sd/g1',2.0951312035156968716e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('positive_rate.sd/g2',1.17851130197757933415e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.high',9.99999999999996558308e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.high/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.high/g2',9.99985401456421230115e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.low',2.93299071870358319747e-08,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.low/g1',8.06906512989876917134e-11,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.low/g2',3.51535673744805593401e-04,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.mean',0.657563025210084,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.mean/g1',0.69377990430622,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.mean/g2',5.83333333333333259318e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.sd',1.81233250640249560214e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.sd/g1',2.0976373413189447481e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('ppv.sd/g2',1.17851130197757891782e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('predictive_gap.high',9.3624855342762192123e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('predictive_gap.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('predictive_gap.mean',1.10446570972886737305e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('predictive_gap.sd',9.19126039341365830281e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.high',9.99999993035413203834e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.high/g1',9.99999999999972133402e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.high/g2',9.99648464326255203893e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.low',6.96458679603794098911e-09,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.low/g1',1.43157264089528217139e-11,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.low/g2',1.45985435787162556886e-05,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.mean',0.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.mean/g1',5.55555555555555580227e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.mean/g2',4.16666666666666629659e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.sd',1.72848324290044957907e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.sd/g1',2.0951312035156968716e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('selection_rate.sd/g2',1.17851130197757933415e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.high/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.high/g2',1.73239055255371461323e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.low/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.low/g2',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.mean/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.mean/g2',2.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.sd/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('shortfall.sd/g2',1.6499158227686112621e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.high',6.98248189446987765904e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.high/g1',4.81186142085240788892e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.high/g2',2.17062047361746941471e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.low/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.low/g2',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.mean',19.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.mean/g1',10.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.mean/g2',9.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.sd',5.65685424949238058189e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.sd/g1',4.24264068711928477029e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tn.sd/g2',1.41421356237309514547e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.high',98.0903307851355,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.high/g1',7.4531023680873474289e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.high/g2',2.3559307104262039445e+01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.low',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.low/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.low/g2',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.mean',15.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.mean/g1',11.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.mean/g2',4.5,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.sd',9.19238815542511744638e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.sd/g1',7.07106781186547550532e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tp.sd/g2',2.12132034355964238514e+00,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.high',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.high/g1',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.high/g2',1.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.low',3.51840710376370545148e-10,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.low/g1',9.24886244784484419772e-11,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.low/g2',1.69458600361943465375e-08,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.mean',7.79761904761904767191e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.mean/g1',0.803921568627451,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.mean/g2',7.28571428571428536535e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.sd',1.93612571039173675391e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.sd/g1',1.94107743855130715493e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('tpr.sd/g2',1.8182745801939792507e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.high',9.99999999999151678586e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.high/g1',0.99999999998176,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.high/g2',9.99999999999996447286e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.low',1.67680008950789384645e-18,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.low/g1',1.46805535474396730852e-14,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.low/g2',6.45135636344678929177e-27,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.mean',4.04444444444444384245e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.mean/g1',0.437037037037037,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.mean/g2',3.55555555555555513613e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.sd',2.26274169979695211063e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.sd/g1',2.09513120351569631649e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_rate.sd/g2',2.51415744421883524672e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.high',1.83577489959251660689e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.high/g1',2.14202380345077297851e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.high/g2',8.01648051350483392685e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.low',0.00717253442408694,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.low/g1',0.0,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.low/g2',6.16911417939448800118e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.mean',0.0953750121916693,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.mean/g1',1.07060078785298121162e-01,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.mean/g2',7.09279734644966131096e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.sd',0.00981702584554603,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.sd/g1',1.19250475744596476368e-02,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('violation_size.sd/g2',1.02806879733816319659e-03,1798683083947,'01a2c9ddc4ab4d8fd9da160da1c53727',0,0);
INSERT INTO "metrics" VALUES('by_seed/loss',0.25,1798683083948,'01a2c9ddc4ac868b5ee91fc8ce129040',0,0);
INSERT INTO "metrics" VALUES('by_seed/loss',0.5,1798683083948,'01a2c9ddc4ac868b5ee91fc8ce129040',1,0);
INSERT INTO "metrics" VALUES('loss.high',1.96327559202183676845e+00,1798683083948,'01a2c9ddc4ac868b5ee91fc8ce129040',0,0);
INSERT INTO "metrics" VALUES('loss.low',-1.21327559202183676845e+00,1798683083948,'01a2c9ddc4ac868b5ee91fc8ce129040',0,0);
INSERT INTO "metrics" VALUES('loss.mean',0.375,1798683083948,'01a2c9ddc4ac868b5ee91fc8ce129040',0,0);
INSERT INTO "metrics" VALUES('loss.sd',1.76776695296636893184e-01,1798683083948,'01a2c9ddc4ac868b5ee91fc8ce129040',0,0);
INSERT INTO "metrics" VALUES('none/train algorithm.api_key _x2A__x2A__x2A__x23_ba72e970/loss',0.375,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_classify/blind dataset.sizes 90 60/accuracy',7.66666666666666607454e-01,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_classify/blind dataset.sizes 90 60/accuracy/g1',7.77777777777777790113e-01,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_classify/blind dataset.sizes 90 60/accuracy/g2',0.75,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_equal/fair dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate',0.738,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_equal/fair dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/old',0.368,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_equal/fair dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/young',0.37,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_equal/sa dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate',0.651,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_equal/sa dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/old',0.558,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_equal/sa dataset.sizes _x7B_young_x3A_3 old_x3A_9_x7D_ trials 500/pick_rate/young',9.2999999999999985456e-02,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
INSERT INTO "metrics" VALUES('synthetic_prophet/fair_prophet dataset.sizes 2 1/mean_value',6.57695953708743896726e-01,1798683084020,'01a2c9ddc4f478d8df2525f1e2be07ad',0,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('dataset','none','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('algorithm','train','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('setting','algorithm.api_key=***#ba72e970','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('seed','2','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('data_seed','2','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('engine','call','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('trials','1','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('algorithm._target_','study.train','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('algorithm.api_key','***#ba72e970','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "params" VALUES('dataset','synthetic_equal','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('algorithm','fair','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('setting','dataset.sizes={young:3,old:9} trials=500','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('seed','0','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('data_seed','0','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('trials','500','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('dataset.sizes','{young:3,old:9}','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('dataset.ties','row','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('dataset.subsample','1.0','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.secretary.Fair','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('algorithm.thresholds','null','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "params" VALUES('dataset','synthetic_equal','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('algorithm','fair','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('setting','dataset.sizes={young:3,old:9} trials=500','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('seed','1','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('data_seed','1','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('trials','500','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('dataset.sizes','{young:3,old:9}','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('dataset.ties','row','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('dataset.subsample','1.0','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.secretary.Fair','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('algorithm.thresholds','null','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "params" VALUES('dataset','synthetic_equal','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('algorithm','sa','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('setting','dataset.sizes={young:3,old:9} trials=500','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('seed','0','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('data_seed','0','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('trials','500','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('dataset.sizes','{young:3,old:9}','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('dataset.ties','row','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('dataset.subsample','1.0','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.secretary.SA','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('algorithm.thresholds','null','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "params" VALUES('dataset','synthetic_equal','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('algorithm','sa','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('setting','dataset.sizes={young:3,old:9} trials=500','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('seed','1','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('data_seed','1','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('trials','500','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('dataset.sizes','{young:3,old:9}','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('dataset.ties','row','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('dataset.subsample','1.0','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.secretary.SA','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('algorithm.thresholds','null','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "params" VALUES('dataset','synthetic_prophet','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('algorithm','fair_prophet','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('setting','dataset.sizes=[2,1]','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('seed','0','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('data_seed','0','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('trials','50000','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('dataset.sizes','[2,1]','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('dataset.distributions','[{name:uniform},{name:uniform,scale:2}]','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('dataset.order','interleaved','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('dataset.atoms','split','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.prophet.FairProphet','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "params" VALUES('dataset','synthetic_prophet','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('algorithm','fair_prophet','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('setting','dataset.sizes=[2,1]','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('seed','1','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('data_seed','1','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('trials','50000','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('dataset.sizes','[2,1]','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('dataset.distributions','[{name:uniform},{name:uniform,scale:2}]','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('dataset.order','interleaved','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('dataset.atoms','split','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.prophet.FairProphet','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "params" VALUES('dataset','synthetic_classify','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('algorithm','blind','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('setting','dataset.sizes=[90,60]','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('seed','0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('data_seed','0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('engine','fit','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('trials','45','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.sizes','[90,60]','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.bias','1.0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.proxy','1.0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.test_size','0.3','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.distance','1.0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.probes','false','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.graph','null','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.confounding','[0.01,0.05,0.1,0.2]','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.intervene','null','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.bounds','{skill:[-3,3],experience:[-3,3],district:[-4,4]}','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.categories','{group:[g1,g2]}','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.unknown','null','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset.min_group','null','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.classify.Blind','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('algorithm.model','{_target_:sklearn.linear_model.LogisticRegression}','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "params" VALUES('dataset','synthetic_classify','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('algorithm','blind','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('setting','dataset.sizes=[90,60]','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('seed','1','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('data_seed','1','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('engine','fit','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('trials','45','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.sizes','[90,60]','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.bias','1.0','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.proxy','1.0','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.test_size','0.3','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.distance','1.0','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.probes','false','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.graph','null','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.confounding','[0.01,0.05,0.1,0.2]','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.intervene','null','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.bounds','{skill:[-3,3],experience:[-3,3],district:[-4,4]}','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.categories','{group:[g1,g2]}','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.unknown','null','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset.min_group','null','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.classify.Blind','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('algorithm.model','{_target_:sklearn.linear_model.LogisticRegression}','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "params" VALUES('dataset','none','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('algorithm','train','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('setting','algorithm.api_key=***#ba72e970','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('seed','0','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('data_seed','0','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('engine','call','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('trials','1','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('algorithm._target_','study.train','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('algorithm.api_key','***#ba72e970','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "params" VALUES('dataset','none','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('algorithm','train','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('setting','algorithm.api_key=***#ba72e970','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('seed','1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('data_seed','1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('engine','call','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('trials','1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('algorithm._target_','study.train','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('algorithm.api_key','***#ba72e970','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "params" VALUES('dataset','synthetic_equal','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('algorithm','fair','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('setting','dataset.sizes={young:3,old:9} trials=500','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('trials','500','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('dataset.sizes','{young:3,old:9}','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('dataset.ties','row','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('dataset.subsample','1.0','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.secretary.Fair','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('algorithm.thresholds','null','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('runs','2','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "params" VALUES('dataset','synthetic_equal','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('algorithm','sa','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('setting','dataset.sizes={young:3,old:9} trials=500','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('trials','500','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('dataset.sizes','{young:3,old:9}','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('dataset.ties','row','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('dataset.subsample','1.0','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.secretary.SA','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('algorithm.thresholds','null','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('runs','2','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "params" VALUES('dataset','synthetic_prophet','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('algorithm','fair_prophet','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('setting','dataset.sizes=[2,1]','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('engine','fast','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('trials','50000','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('dataset.sizes','[2,1]','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('dataset.distributions','[{name:uniform},{name:uniform,scale:2}]','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('dataset.p','equal','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('dataset.order','interleaved','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('dataset.atoms','split','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.prophet.FairProphet','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('runs','2','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "params" VALUES('dataset','synthetic_classify','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('algorithm','blind','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('setting','dataset.sizes=[90,60]','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('engine','fit','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('trials','45','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.sizes','[90,60]','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.bias','1.0','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.proxy','1.0','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.test_size','0.3','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.distance','1.0','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.probes','false','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.graph','null','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.confounding','[0.01,0.05,0.1,0.2]','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.intervene','null','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.bounds','{skill:[-3,3],experience:[-3,3],district:[-4,4]}','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.categories','{group:[g1,g2]}','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.unknown','null','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset.min_group','null','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('algorithm._target_','fairsel.classify.Blind','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('algorithm.model','{_target_:sklearn.linear_model.LogisticRegression}','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('runs','2','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "params" VALUES('dataset','none','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('algorithm','train','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('setting','algorithm.api_key=***#ba72e970','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('engine','call','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('trials','1','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('algorithm.api_key','***#ba72e970','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('algorithm._target_','study.train','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('runs','2','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "params" VALUES('command','python sweep.py +sweeps=study.yaml ray.workers=0 report=false out=. tracking.uri=sqlite:///mlflow.db','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "params" VALUES('runs','10','01a2c9ddc4f478d8df2525f1e2be07ad');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('01a2c9ddc32555a144f922a36b5e5b26','train api_key=***#ba72e970 seed=2','UNKNOWN','','','','FAILED',1798683083557,1798683083557,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc32555a144f922a36b5e5b26/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc35a67dfdf847f2ab8ba1be0','synthetic_equal fair dataset.sizes={young:3,old:9} trials=500 seed=0','UNKNOWN','','','','FINISHED',1798683083599,1798683083610,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc35a67dfdf847f2ab8ba1be0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc35bfa4d13b5c34fba53678e','synthetic_equal fair dataset.sizes={young:3,old:9} trials=500 seed=1','UNKNOWN','','','','FINISHED',1798683083609,1798683083611,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc35bfa4d13b5c34fba53678e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc35cbc891bd77884fed71354','synthetic_equal sa dataset.sizes={young:3,old:9} trials=500 seed=0','UNKNOWN','','','','FINISHED',1798683083610,1798683083612,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc35cbc891bd77884fed71354/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc35dacea409ebdc6cb5b2f70','synthetic_equal sa dataset.sizes={young:3,old:9} trials=500 seed=1','UNKNOWN','','','','FINISHED',1798683083603,1798683083613,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc35dacea409ebdc6cb5b2f70/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc35e2bda87f42b5378abd81a','synthetic_prophet fair_prophet dataset.sizes=[2,1] seed=0','UNKNOWN','','','','FINISHED',1798683083600,1798683083614,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc35e2bda87f42b5378abd81a/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc35f670165d8cf73b0d16be0','synthetic_prophet fair_prophet dataset.sizes=[2,1] seed=1','UNKNOWN','','','','FINISHED',1798683083612,1798683083615,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc35f670165d8cf73b0d16be0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc3606a870df0684663bff32e','synthetic_classify blind dataset.sizes=[90,60] seed=0','UNKNOWN','','','','FINISHED',1798683083448,1798683083616,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc3606a870df0684663bff32e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc361bb9854b9109a2bfad82f','synthetic_classify blind dataset.sizes=[90,60] seed=1','UNKNOWN','','','','FINISHED',1798683083520,1798683083617,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc361bb9854b9109a2bfad82f/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc3624252775cf39ba64ef26c','train api_key=***#ba72e970 seed=0','UNKNOWN','','','','FINISHED',1798683083607,1798683083618,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc3624252775cf39ba64ef26c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc363236b8d70af54b764d3bd','train api_key=***#ba72e970 seed=1','UNKNOWN','','','','FINISHED',1798683083618,1798683083619,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc363236b8d70af54b764d3bd/artifacts',1,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc4a874b5181adfcc16d47e7f','fair synthetic_equal','UNKNOWN','','','','FINISHED',1798683083944,1798683083944,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc4a874b5181adfcc16d47e7f/artifacts',2,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc4a9d1bd315e80016b6d5059','sa synthetic_equal','UNKNOWN','','','','FINISHED',1798683083945,1798683083945,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc4a9d1bd315e80016b6d5059/artifacts',2,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc4aa91f536c830f80be24780','fair_prophet synthetic_prophet','UNKNOWN','','','','FINISHED',1798683083946,1798683083946,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc4aa91f536c830f80be24780/artifacts',2,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc4ab4d8fd9da160da1c53727','blind synthetic_classify','UNKNOWN','','','','FINISHED',1798683083947,1798683083947,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc4ab4d8fd9da160da1c53727/artifacts',2,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc4ac868b5ee91fc8ce129040','train none','UNKNOWN','','','','FINISHED',1798683083948,1798683083948,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc4ac868b5ee91fc8ce129040/artifacts',2,NULL);
INSERT INTO "runs" VALUES('01a2c9ddc4f478d8df2525f1e2be07ad','summary study bca1f10e','UNKNOWN','','','','FINISHED',1798683084020,1798683084020,'','active','/project/mlruns/fairsel-f0d7677f/01a2c9ddc4f478d8df2525f1e2be07ad/artifacts',1,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.identity','987e81c8c45ae58249279457195c5af8-2-2','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.557','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.inputs','096323fa5820df575726b7563bc6bac4','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.setting','987e81c8c45ae58249279457195c5af8','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.case','8a25e64185831a057e2c324cc09441b5','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.error','ZeroDivisionError: float division by zero (study.py, line 4)','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('mlflow.runName','train api_key=***#ba72e970 seed=2','01a2c9ddc32555a144f922a36b5e5b26');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.identity','706543eb2644d9a2ca8954d145129bda-0-0','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.607','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.setting','706543eb2644d9a2ca8954d145129bda','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.case','f3a2b48b27370183f392c97250d57a9e','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_equal fair dataset.sizes={young:3,old:9} trials=500 seed=0','01a2c9ddc35a67dfdf847f2ab8ba1be0');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.identity','706543eb2644d9a2ca8954d145129bda-1-1','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.608','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.setting','706543eb2644d9a2ca8954d145129bda','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.case','f3a2b48b27370183f392c97250d57a9e','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_equal fair dataset.sizes={young:3,old:9} trials=500 seed=1','01a2c9ddc35bfa4d13b5c34fba53678e');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.identity','ec5777262d3f30ca00333a72b39e7632-0-0','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.608','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.setting','ec5777262d3f30ca00333a72b39e7632','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.case','7a56971b198a90bfdc12d7ca4e55d3ec','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_equal sa dataset.sizes={young:3,old:9} trials=500 seed=0','01a2c9ddc35cbc891bd77884fed71354');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.identity','ec5777262d3f30ca00333a72b39e7632-1-1','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.608','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.setting','ec5777262d3f30ca00333a72b39e7632','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.case','7a56971b198a90bfdc12d7ca4e55d3ec','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_equal sa dataset.sizes={young:3,old:9} trials=500 seed=1','01a2c9ddc35dacea409ebdc6cb5b2f70');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.identity','07031af3b6af8816c32d503d1100c011-0-0','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.608','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.setting','07031af3b6af8816c32d503d1100c011','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.case','853dc66e9e85b35219aaa8556ef0f23e','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_prophet fair_prophet dataset.sizes=[2,1] seed=0','01a2c9ddc35e2bda87f42b5378abd81a');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.identity','07031af3b6af8816c32d503d1100c011-1-1','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.609','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.setting','07031af3b6af8816c32d503d1100c011','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.case','853dc66e9e85b35219aaa8556ef0f23e','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_prophet fair_prophet dataset.sizes=[2,1] seed=1','01a2c9ddc35f670165d8cf73b0d16be0');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.identity','6d597a562d54d045a6dafec254465b2e-0-0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.609','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.setting','6d597a562d54d045a6dafec254465b2e','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.case','da85b945277e109e0ac3ba7318012d79','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_classify blind dataset.sizes=[90,60] seed=0','01a2c9ddc3606a870df0684663bff32e');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.identity','6d597a562d54d045a6dafec254465b2e-1-1','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.609','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.setting','6d597a562d54d045a6dafec254465b2e','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.case','da85b945277e109e0ac3ba7318012d79','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('mlflow.runName','synthetic_classify blind dataset.sizes=[90,60] seed=1','01a2c9ddc361bb9854b9109a2bfad82f');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.identity','987e81c8c45ae58249279457195c5af8-0-0','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.610','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.inputs','0c83f20831eb111be31524fdba9b74c1','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.setting','987e81c8c45ae58249279457195c5af8','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.case','8a25e64185831a057e2c324cc09441b5','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('mlflow.runName','train api_key=***#ba72e970 seed=0','01a2c9ddc3624252775cf39ba64ef26c');
INSERT INTO "tags" VALUES('fairsel.kind','run','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.identity','987e81c8c45ae58249279457195c5af8-1-1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.610','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.inputs','0c83f20831eb111be31524fdba9b74c1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.setting','987e81c8c45ae58249279457195c5af8','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.case','8a25e64185831a057e2c324cc09441b5','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('mlflow.runName','train api_key=***#ba72e970 seed=1','01a2c9ddc363236b8d70af54b764d3bd');
INSERT INTO "tags" VALUES('fairsel.kind','aggregate','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.identity','c17e61a1632508c9eead2e579643b805','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.938','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.case','f3a2b48b27370183f392c97250d57a9e','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.settings','5','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('mlflow.note.content','One setting over 2 runs of sweep a8b325e9. `.mean` is a metric''s mean, `.low` and `.high` bound its 95% interval, `.sd` is the standard deviation between runs, and `.exact` is the exact value, averaged over the same instances.

`by_seed/` holds series to chart, with that seed as the step. The value listed for a series is only that of its last seed.','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('mlflow.runName','fair synthetic_equal','01a2c9ddc4a874b5181adfcc16d47e7f');
INSERT INTO "tags" VALUES('fairsel.kind','aggregate','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.identity','c17e61a1632508c9eead2e579643b805','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.943','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.case','7a56971b198a90bfdc12d7ca4e55d3ec','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.settings','5','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('mlflow.note.content','One setting over 2 runs of sweep a8b325e9. `.mean` is a metric''s mean, `.low` and `.high` bound its 95% interval, `.sd` is the standard deviation between runs, and `.exact` is the exact value, averaged over the same instances.

`by_seed/` holds series to chart, with that seed as the step. The value listed for a series is only that of its last seed.','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('mlflow.runName','sa synthetic_equal','01a2c9ddc4a9d1bd315e80016b6d5059');
INSERT INTO "tags" VALUES('fairsel.kind','aggregate','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.identity','c17e61a1632508c9eead2e579643b805','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.943','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.case','853dc66e9e85b35219aaa8556ef0f23e','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.settings','5','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('mlflow.note.content','One setting over 2 runs of sweep a8b325e9. `.mean` is a metric''s mean, `.low` and `.high` bound its 95% interval, `.sd` is the standard deviation between runs, and `.exact` is the exact value, averaged over the same instances.

`by_seed/` holds series to chart, with that seed as the step. The value listed for a series is only that of its last seed.','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('mlflow.runName','fair_prophet synthetic_prophet','01a2c9ddc4aa91f536c830f80be24780');
INSERT INTO "tags" VALUES('fairsel.kind','aggregate','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.identity','c17e61a1632508c9eead2e579643b805','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.943','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.case','da85b945277e109e0ac3ba7318012d79','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.settings','5','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('mlflow.note.content','One setting over 2 runs of sweep a8b325e9. `.mean` is a metric''s mean, `.low` and `.high` bound its 95% interval, `.sd` is the standard deviation between runs, and `.exact` is the exact value, averaged over the same instances.

`by_seed/` holds series to chart, with that seed as the step. The value listed for a series is only that of its last seed.','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('mlflow.runName','blind synthetic_classify','01a2c9ddc4ab4d8fd9da160da1c53727');
INSERT INTO "tags" VALUES('fairsel.kind','aggregate','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.identity','c17e61a1632508c9eead2e579643b805','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.written','1798683083.944','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.case','8a25e64185831a057e2c324cc09441b5','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.state','current','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.settings','5','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('mlflow.note.content','One setting over 2 runs of sweep a8b325e9. `.mean` is a metric''s mean, `.low` and `.high` bound its 95% interval, `.sd` is the standard deviation between runs, and `.exact` is the exact value, averaged over the same instances.

`by_seed/` holds series to chart, with that seed as the step. The value listed for a series is only that of its last seed.','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('mlflow.runName','train none','01a2c9ddc4ac868b5ee91fc8ce129040');
INSERT INTO "tags" VALUES('fairsel.kind','summary','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('fairsel.identity','bca1f10e5270f60c3e74a9ff6077eb19','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('fairsel.owner','host 1','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('fairsel.written','1798683084.020','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('fairsel.format_version','3','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('fairsel.versions','python==3.11.7 fairsel==1.1.0 numpy==2.4.6 scipy==1.17.1 pandas==3.1.2 scikit-learn==1.9.1 fairlearn==0.15.0 jax==0.10.2 hydra-core==1.3.8 ray==2.61.0 mlflow==3.18.2','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('fairsel.sweeps','a8b325e9','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('mlflow.source.git.commit','e90d5f220788fa1993b71807ba4ffbbdac25663b','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('mlflow.note.content','    With the classic rule (sa) on synthetic_equal (sizes={young:3,old:9}
    trials=500), the chance of picking from the group old is anywhere from
    48% to 63%, depending on the seed. That is beyond sampling noise: it
    comes from the instance that is drawn. For sa, the seed changes who is
    picked, through the instance that it draws: the standard deviation is
    10 points, where arrivals alone would give 2.2 points. The chance of
    picking from the group old with sa on synthetic_equal
    (sizes={young:3,old:9} trials=500) is lowest at seed 0 and highest at
    seed 1.
    1 of 11 runs failed, and the means leave it out. It said:
    ZeroDivisionError: float division by zero (study.py, line 4).
    Only 2 to 3 seeds for each setting: too few to show what a rare seed
    does.
    For fair_prophet, the seed moves who is picked by sampling noise
    alone. With the paper''s fair rule (fair_prophet) on synthetic_prophet
    (sizes=[2,1]), the chance of picking from the group g1 runs from
    24.64% to 25.20%. The chance of picking from the group g1 with
    fair_prophet on synthetic_prophet (sizes=[2,1]) is lowest at seed 0
    and highest at seed 1.
    For blind, sampling noise is enough to explain how the seed moves the
    results: no effect of the split that could matter stands out. With the
    group-blind model (blind) on synthetic_classify (sizes=[90,60]), the
    gap between groups in positive decisions runs from 7% to 20%. The gap
    between groups in positive decisions with blind on synthetic_classify
    (sizes=[90,60]) is lowest at seed 0 and highest at seed 1.
    For fair, the seed moves who is picked by sampling noise alone. With
    the within-group rule (fair) on synthetic_equal (sizes={young:3,old:9}
    trials=500), the chance of picking from the group old runs from 35.0%
    to 38.6%. The chance of picking from the group old with fair on
    synthetic_equal (sizes={young:3,old:9} trials=500) is lowest at seed 0
    and highest at seed 1.

The files of sweep a8b325e9, which has 10 runs. Each metric here is a mean over seeds. The experiment whose name ends in (comparison) has a run for each setting, with intervals, exact values and series by seed.

1 run failed.

    python sweep.py +sweeps=study.yaml ray.workers=0 report=false out=. tracking.uri=sqlite:///mlflow.db','01a2c9ddc4f478d8df2525f1e2be07ad');
INSERT INTO "tags" VALUES('mlflow.runName','summary study bca1f10e','01a2c9ddc4f478d8df2525f1e2be07ad');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
