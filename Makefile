# uv comes from PATH, or is fetched into .tools/ on first use.
UV := $(shell command -v uv || echo .tools/bin/uv)
RUN := $(UV) run --quiet --frozen --all-extras

.PHONY: run test check format

run: | $(UV)
	@$(UV) run --quiet --frozen --all-extras --no-dev chudadi serve --or-play

# The tests start many processes, and each starts three times faster from compiled libraries.
test: | $(UV)
	$(RUN) --compile-bytecode pytest -n 2 --dist worksteal

check: | $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) mypy --platform win32 --cache-dir .mypy_cache/win32
	$(RUN) lint-imports

format: | $(UV)
	$(RUN) ruff check --fix-only .
	$(RUN) ruff format .

.tools/bin/uv:
	python3 -m pip install --quiet --disable-pip-version-check --target .tools uv \
	|| (python3 -m venv .tools && .tools/bin/pip install --quiet uv)
