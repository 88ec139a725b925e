PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
BENCHMARKS ?= engine interfaces bots ismcts coach scorepad browser server_moves server_crowd server_crashes

.PHONY: run test lint bench screenshots messages

run: .venv/run.ok
	$(BIN)/baraha $(ARGS)

test: .venv/test.ok
	$(BIN)/python -m tests.warm
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

lint: .venv/dev.ok node_modules/.ok
	$(BIN)/ruff format --check
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx biome ci
	npx tsc

bench: .venv/dev.ok
	set -e; for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m benchmarks.$$name; done

screenshots: .venv/test.ok
	$(BIN)/python -m benchmarks.screenshots

messages: .venv/run.ok
	$(BIN)/pybabel --quiet extract --mapping-file pyproject.toml --add-location file --output .venv/messages.pot src/baraha
	set -e; for file in src/baraha/locale/*.po; do \
		$(BIN)/pybabel update --input-file .venv/messages.pot --output-file $$file --locale $$(basename $$file .po) \
			--no-wrap --ignore-obsolete --ignore-pot-creation-date; \
	done

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.ok: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Baraha into .venv; this takes about a minute, once."
	$(INSTALL) .
	touch $@

.venv/test.ok: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[test]"
	touch $@ .venv/run.ok

.venv/dev.ok: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[dev]"
	touch $@ .venv/test.ok .venv/run.ok

node_modules/.ok: package.json
	npm install --no-audit --no-fund
	touch $@
