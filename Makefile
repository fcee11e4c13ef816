PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-browser test-exhaustive test-wheel lint pictures

run: .venv/.run
	$(BIN)/python -m cli

test: .venv/.dev
	$(BIN)/python -m pytest -n auto

test-browser: .venv/.dev
	$(BIN)/python -m pytest -m browser

test-exhaustive: .venv/.dev
	$(BIN)/python -m pytest -n auto -m exhaustive

test-wheel: .venv/.dev
	$(BIN)/python -m pytest -m wheel tests/wheel

pictures: .venv/.dev
	$(BIN)/python -m docs.draw

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[sandbox]'
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@ .venv/.run
