apiVersion: v1
kind: ConfigMap
metadata: { name: storefront, namespace: shop }
immutable: true
data: { theme: dark, app.toml: "port = 8080\n", MAX_ITEMS: "50" }
binaryData: { logo.png: iVBORw0KGgo= }
---
apiVersion: v1
kind: Secret
metadata: { name: storefront, namespace: shop }
type: Opaque
data: { api.token: ZXhhbXBsZQ== }
stringData: { password: example }
---
apiVersion: v1
kind: Secret
metadata: { name: shop-tls, namespace: shop }
type: kubernetes.io/tls
data: { tls.crt: ZXhhbXBsZQ==, tls.key: ZXhhbXBsZQ== }
---
apiVersion: v1
kind: Secret
metadata: { name: registry, namespace: shop }
type: kubernetes.io/dockerconfigjson
stringData: { .dockerconfigjson: '{"auths":{}}' }
---
apiVersion: v1
kind: Secret
metadata: { name: git }
type: kubernetes.io/basic-auth
stringData: { username: example }
---
apiVersion: v1
kind: Secret
metadata: { name: deployer-token, annotations: { kubernetes.io/service-account.name: deployer } }
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: archive, namespace: limited }
spec:
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  volumeMode: Filesystem
  storageClassName: fast
  selector: { matchLabels: { purpose: archive } }
  resources: { requests: { storage: 20Gi } }
  dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: archive-monday }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: raw-disk, namespace: shop }
spec:
  accessModes: [ReadWriteOncePod]
  volumeMode: Block
  volumeName: local-nvme
  resources: { requests: { storage: 500G } }
  dataSourceRef: { kind: PersistentVolumeClaim, name: golden }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local-nvme }
spec:
  capacity: { storage: 500G }
  accessModes: [ReadWriteOnce]
  volumeMode: Block
  persistentVolumeReclaimPolicy: Retain
  storageClassName: local
  local: { path: /dev/nvme1n1 }
  nodeAffinity:
    required:
      { nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [node-3] }] }] }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: shared-files }
spec:
  capacity: { storage: 1Ti }
  accessModes: [ReadWriteMany]
  mountOptions: [tls]
  claimRef: { namespace: shop, name: files }
  csi: { driver: efs.csi.aws.com, volumeHandle: fs-0123, nodePublishSecretRef: { name: efs, namespace: kube-system } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast, annotations: { storageclass.kubernetes.io/is-default-class: "true" } }
provisioner: ebs.csi.aws.com
parameters: { type: gp3, encrypted: "true" }
reclaimPolicy: Delete
allowVolumeExpansion: true
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{ matchLabelExpressions: [{ key: topology.kubernetes.io/zone, values: [eu-west-1a, eu-west-1b] }] }]
