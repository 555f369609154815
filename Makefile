PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NPM := $(shell command -v npm)
# Many tests wait for a server, so it takes four workers to keep two cores busy.
TESTS ?= -n 4 --dist loadfile

# The tests start many processes, and each would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run cluster test test-postgres test-faults test-protections lint schema lint-docker format lock wheel

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  %-17s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: $(VENV)/.run ## Serve the whole club at http://127.0.0.1:8000 (ARGS="--port 9000")
	$(BIN)/python manage.py serve $(ARGS)

cluster: $(VENV)/.dev ## Run the processes of docker/compose.yaml without Docker, on scratch data
	$(BIN)/python -m tests.support.cluster $(PORT)

test: $(VENV)/.dev $(if $(NPM),node_modules/.package-lock.json) ## Run the tests on SQLite (TESTS="tests/engine" for some)
ifeq ($(origin TESTS),file)
	$(if $(NPM)$(CI),npm test --silent,@echo "There is no npm, so the client's tests are skipped.")
endif
	$(BIN)/pytest $(TESTS)

test-postgres: $(VENV)/.dev ## Run the tests that use a database on a scratch PostgreSQL and Redis
	$(BIN)/python -m tests.support.services $(BIN)/pytest -m "back_end and not browser" $(TESTS)

test-faults: $(VENV)/.dev ## Run the long fault test (ARGS="--seed 2 --rounds 10")
	$(BIN)/python -m tests.cluster.trial $(ARGS)

test-protections: $(VENV)/.dev ## See the fault test fail with each protection taken out
	$(BIN)/python -m tests.cluster.protections $(ARGS)

lint: $(VENV)/.dev node_modules/.package-lock.json ## Check style, types and layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(MAKE) --silent schema
	npm run --silent check

schema: $(VENV)/.dev ## Write build/openapi.json, from which the web client's types are made
	mkdir -p build
	CLUB_DATA_DIR=build/data $(BIN)/python manage.py spectacular --format openapi-json --fail-on-warn --file build/openapi.json

lint-docker: ## Check docker/ (needs docker-compose and hadolint)
	CLUB_PUBLIC_URL=x CLUB_SECRET_KEY=x POSTGRES_PASSWORD=x docker-compose -f docker/compose.yaml config --quiet
	hadolint docker/Dockerfile

format: $(VENV)/.dev ## Format the Python
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

lock: ## Lock the dependencies of pyproject.toml (needs uv)
	uv pip compile $(LOCK) --extra dev -o requirements-dev.txt
	uv pip compile $(LOCK) -c requirements-dev.txt -o requirements.txt
LOCK := pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate

wheel: $(VENV)/.dev ## Build a wheel in dist/
	$(BIN)/python -m build --wheel

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "The club needs Python 3.11 or later, not %d.%d: try make PYTHON=python3.11" % sys.version_info[:2] or 0)'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: requirements.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-deps -r $<
	@touch $@

$(VENV)/.dev: requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-deps --no-compile -r $<
	@touch $@ $(VENV)/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
