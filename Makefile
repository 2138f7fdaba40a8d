# Each target builds the virtual environment first. Choose the interpreter with PYTHON=python3.12.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt $(PIP_FLAGS)
PYTEST := OMP_NUM_THREADS=1 $(BIN)/python -m pytest -q --dist worksteal

# The tests start hundreds of processes, and each would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: sweep install-dev test lint test-slow bench docs

sweep: $(VENV)/.installed
	$(BIN)/python sweep.py +sweeps=sa_seeds

test: $(VENV)/.installed
	$(PYTEST) -m "not slow" -n auto --maxprocesses 4

install-dev: $(VENV)/.installed-dev

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Chromium on PATH. These tests often wait, so three processes keep two cores busy.
test-slow: $(VENV)/.installed-dev
	$(PYTEST) -m slow -n 3 --durations=20

# Needs the real datasets. One topic alone: make bench ONLY=secretary
bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks $(ONLY)

# Writes docs/reference/ from conf/, sweeps/ and the families' metrics.
docs: $(VENV)/.installed
	$(BIN)/python -m fairsel.cli._reference docs/reference

$(VENV)/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("fairsel needs Python 3.11 to 3.13. Try: make PYTHON=python3.13")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@echo "Installing fairsel into $(VENV). This takes a few minutes, once."
	@$(INSTALL) -e '.[test]'
	@touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(INSTALL) -e '.[test,dev,neural,privacy]'
	@touch $@
