# uv installs the locked dependencies into .venv. If it is not on the PATH, it goes into .tools.
PYTHON ?= python3
ifeq ($(shell command -v uv),)
UV := .tools/bin/uv
BOOTSTRAP := $(UV)
else
UV := uv
endif
RUN := $(UV) run --locked

.PHONY: kit test lint package bench bench-slow pictures

kit: $(BOOTSTRAP)
	$(RUN) --no-dev coucou build $(ARGS)

test: $(BOOTSTRAP)
	$(RUN) pytest

lint: $(BOOTSTRAP)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports --no-cache

package: $(BOOTSTRAP)
	UV=$(UV) PYTHON=$(PYTHON) bash .ci/package

bench: $(BOOTSTRAP)
	$(RUN) --group bench python benchmarks/speed.py
	$(RUN) python benchmarks/scaling.py

bench-slow: $(BOOTSTRAP)
	$(RUN) python benchmarks/strength.py
	$(RUN) python benchmarks/estimates.py

pictures: $(BOOTSTRAP)
	$(RUN) python docs/pictures/make.py

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
