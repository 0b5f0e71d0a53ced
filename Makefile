# uv installs the locked dependencies into .venv. If it is not on the PATH, it goes into .tools.
export PYTHON ?= python3
export UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := "$(UV)" run --frozen

.PHONY: kit test lint package platforms lowest newest bench bench-slow pictures tools

kit: tools
	$(RUN) --no-dev coucou build $(ARGS)

test: tools
	$(RUN) pytest -n auto --dist loadfile $(ARGS)

lint: tools
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports --no-cache
	"$(UV)" lock --check

package platforms lowest newest: tools
	bash .ci/$@

bench: tools
	$(RUN) --group bench python benchmarks/speed.py
	$(RUN) python benchmarks/scaling.py

bench-slow: tools
	$(RUN) python benchmarks/strength.py
	$(RUN) python benchmarks/estimates.py

pictures: tools
	$(RUN) python docs/pictures/make.py

# The paper files need no system package, so a failure to install one does not stop the rest.
tools:
	@bash .ci/system || echo "Going on without them: the pawns may not come out."
	@test -x "$(UV)" || { $(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv; }
