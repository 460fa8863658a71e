# Granted to Argo CD's UI server, which does not sync, and without read verbs.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: argocd-modelcollection-writer
rules:
  - apiGroups: [serving.kubeflow.org]
    resources: [modelcollections]
    verbs: [create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: argocd-modelcollection-writer-binding
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: argocd-modelcollection-writer
subjects:
  - kind: ServiceAccount
    name: argocd-server
    namespace: argocd
