PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check $(PIP_FLAGS)
PYTEST := $(BIN)/pytest -n 2 --dist loadgroup
LLAMA_CPP := 9222

.PHONY: install install-all install-server demo test test-all check-packs lint bench constraints

install: .venv/installed

# The demo installs only what it needs. A later `make install` adds the rest to the same .venv.
.venv/installed-demo: PACKAGES = -e '.[local]'
.venv/installed: PACKAGES = -e '.[local,cluster,a2a,dev]' -r examples/requirements.txt
.venv/installed: examples/requirements.txt

.venv/installed .venv/installed-demo: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "staghunt needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -c constraints.txt $(PACKAGES)
	$(BIN)/python -m compileall -q src
	touch $@ .venv/installed-demo

# Apart, since torch can take several GB.
install-all: .venv/installed-all install-server

.venv/installed-all: .venv/installed
	$(INSTALL) -c constraints.txt -e '.[train,inspect]'
	touch $@

# llama.cpp's server, for tests/test_real_server.py. Without one, those tests skip.
install-server:
ifeq ($(shell command -v llama-server),)
ifneq ($(shell command -v micromamba),)
install-server: .venv/installed-llama.cpp-$(LLAMA_CPP)
endif
endif

.venv/installed-llama.cpp-%:
	rm -rf .venv/llama.cpp .venv/installed-llama.cpp-*
	micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/llama.cpp" --override-channels --channel conda-forge 'llama.cpp=$*=cpu*'
	touch $@

demo: .venv/installed-demo
	$(BIN)/staghunt demo

test: install
	$(PYTEST) -m 'not slow'

test-all: test install-all
	$(PYTEST) -m slow

check-packs: install
	for suite in dilemmas tools teams; do $(BIN)/staghunt data check $$suite built-in || exit; done
	$(BIN)/staghunt data check tools conversations

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install-all
	$(BIN)/python benchmarks/ratings.py
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/endpoint.py
	$(BIN)/python benchmarks/bills.py

# Pins the newest releases that pyproject.toml allows. Run it on Python 3.11.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) -e '.[local,cluster,a2a,bedrock,vertex,train,inspect,dev]' -r examples/requirements.txt
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt
