{{- define "redis.name" -}}{{ .Values.nameOverride | default .Chart.Name }}{{- end -}}
{{- define "redis.fullname" -}}{{ .Chart.Name }}{{- end -}}
