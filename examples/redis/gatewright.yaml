# What the cluster refuses, and the two rules of the site's webhook.
version: 2
presets: [api-server]
policies:
  - id: pod-required-labels
    params:
      labels: { app.kubernetes.io/name: redis }
      namespaces: [production]
  - id: container-limits
