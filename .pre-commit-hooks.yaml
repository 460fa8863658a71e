# A deploy is judged as a whole, so these take no file names from pre-commit: it would split them into batches, pass
# Helm templates and other tools' YAML, and say nothing of a deleted Namespace.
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
  # No pattern would see a deleted fixture, a file that a policy imports, or a folder named by --policies.
  always_run: true
