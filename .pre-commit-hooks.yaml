# A deploy must be checked as a whole, so these hooks take no file names from pre-commit. It would split the files into
# batches, pass Helm templates and other tools' YAML, and omit deleted files, such as a removed Namespace.
- id: gatewright-check
  name: gatewright check
  description: Report what a cluster, and the policies, would refuse. Name your manifests, charts or kustomizations in args.
  language: script
  entry: scripts/pre-commit.js check
  args: [manifests]
  pass_filenames: false
  always_run: true

- id: gatewright-test
  name: gatewright test
  description: Run your own policies' fixtures.
  language: script
  entry: scripts/pre-commit.js test
  pass_filenames: false
  # A file pattern would miss a deleted fixture, a file that a policy imports, and a folder named by --policies.
  always_run: true
