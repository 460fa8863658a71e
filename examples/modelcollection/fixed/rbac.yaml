# Granted to the account that syncs, with the read verbs that an apply and its cache need.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: argocd-modelcollection-writer
rules:
  - apiGroups: [serving.kubeflow.org]
    resources: [modelcollections]
    verbs: [get, list, watch, create, update, patch, delete]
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
    name: argocd-application-controller
    namespace: argocd
