# Written by `gatewright build`. Do not edit.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
spec:
  schedule: "*/5 0-23/2 1,15 JAN-dec sun-6"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: app
  timeZone: America/Argentina/Salta
  startingDeadlineSeconds: 0
  failedJobsHistoryLimit: 0
  successfulJobsHistoryLimit: 0
