# Written by `gatewright build`. Do not edit.
apiVersion: batch/v1
kind: Job
metadata:
  name: reindex
spec:
  completionMode: Indexed
  parallelism: 2
  completions: 4
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: reindex
          image: reindex:1
