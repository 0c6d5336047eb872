# Each run that passes on main becomes the baseline. With no baseline, every case must pass.
name: staghunt
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
  actions: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install the agent
        # TODO: Install your agent's packages.
        run: python -m venv .venv && .venv/bin/pip install -r requirements.txt
      - name: Install staghunt, apart from the agent
        # TODO: Set this repository variable to where you get staghunt, such as git+URL@COMMIT.
        run: pipx install "${SOURCE:?Set the repository variable STAGHUNT_SOURCE}"
        env:
          SOURCE: ${{ vars.STAGHUNT_SOURCE }}
      - name: Fetch the baseline
        run: |
          last=$(gh run list --workflow staghunt.yml --branch main --event push --status success \
            --limit 1 --json databaseId --jq '.[].databaseId')
          if [ -z "$last" ] || ! gh run download "$last" --name staghunt --dir baseline; then
            echo "::warning::There is no baseline, so every case must pass."
          fi
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Play the cases
        # Status 3 means that some episodes ended in an error. The gate decides what that means.
        run: staghunt run staghunt.yaml --agent-python .venv/bin/python -o run.db || [ $? = 3 ]
        env:
          # TODO: Give your agent its keys.
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - name: Gate
        run: |
          rules=(--must-pass all)
          if [ -f baseline/run.db ]; then
            rules=(--baseline baseline/run.db --no-new-failures)
          fi
          staghunt gate run.db "${rules[@]}" --accept staghunt_accept.yaml \
            --junit gate.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: staghunt
          path: |
            run.db
            gate.xml
