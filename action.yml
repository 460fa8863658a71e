name: gatewright check
description: Annotate what a Kubernetes cluster, and your policies, would refuse. Needs Node 20 or later on the runner.

inputs:
  paths:
    description: Manifest files, folders, Helm charts or kustomizations, one per line.
    required: true
  options:
    description: Options of `gatewright check`, one per line, each with its value and without quotes.
    required: false
    default: ""
  working-directory:
    description: The folder to run in, which holds gatewright.yaml and policies-src.
    required: false
    default: .

runs:
  using: composite
  steps:
    - name: Build gatewright
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/run.js" package
    - name: gatewright check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_OPTIONS: ${{ inputs.options }}
      run: node "$GITHUB_ACTION_PATH/scripts/run.js" action
