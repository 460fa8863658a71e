apiVersion: v1
kind: Pod
metadata:
  name: storefront
  namespace: shop
  labels: { app.kubernetes.io/name: storefront, tier: web }
  annotations: { prometheus.io/scrape: "true", controller.kubernetes.io/pod-deletion-cost: "10" }
  finalizers: [example.com/drain]
  ownerReferences:
    - {
        apiVersion: apps/v1,
        kind: ReplicaSet,
        name: storefront,
        uid: 0b6f1d52-3c1e-4a7b-9d10-5e2f8a9c4b31,
        controller: true,
      }
spec:
  serviceAccountName: storefront
  automountServiceAccountToken: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 45
  hostname: storefront-0
  subdomain: storefront
  imagePullSecrets: [{ name: registry }]
  readinessGates: [{ conditionType: example.com/load-balancer }]
  initContainers:
    - name: migrate
      image: registry.example.com/shop/migrate:2.4.1
      command: [/bin/migrate, up]
      volumeMounts: [{ name: cache, mountPath: /work }]
    - name: proxy
      image: envoyproxy/envoy:v1.31.0
      restartPolicy: Always
      ports: [{ name: admin, containerPort: 9901 }]
      startupProbe: { tcpSocket: { port: admin }, failureThreshold: 30 }
  containers:
    - name: web
      image: registry.example.com/shop/web:2.4.1
      imagePullPolicy: IfNotPresent
      args: [--port, "8080"]
      workingDir: /srv
      terminationMessagePolicy: FallbackToLogsOnError
      ports:
        - { name: http, containerPort: 8080, protocol: TCP }
        - { name: metrics, containerPort: 9090 }
      env:
        - { name: LOG_LEVEL, value: info }
        - { name: POD_IP, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: status.podIP } } }
        - { name: TIER, valueFrom: { fieldRef: { fieldPath: "metadata.labels['tier']" } } }
        - { name: HEAP, valueFrom: { resourceFieldRef: { resource: limits.memory, divisor: 1Mi } } }
        - { name: THEME, valueFrom: { configMapKeyRef: { name: storefront, key: theme, optional: true } } }
        - { name: TOKEN, valueFrom: { secretKeyRef: { name: storefront, key: api.token } } }
      envFrom:
        - { prefix: SHOP_, configMapRef: { name: shop } }
        - { secretRef: { name: shop } }
      resources:
        requests: { cpu: 250m, memory: 256Mi, ephemeral-storage: 1Gi }
        limits: { cpu: 1, memory: 512Mi, ephemeral-storage: 2Gi }
      resizePolicy: [{ resourceName: memory, restartPolicy: RestartContainer }]
      livenessProbe:
        httpGet: { path: /healthz, port: http, scheme: HTTP, httpHeaders: [{ name: X-Probe, value: live }] }
        initialDelaySeconds: 10
        periodSeconds: 15
        successThreshold: 1
        terminationGracePeriodSeconds: 5
      readinessProbe: { grpc: { port: 9090 }, timeoutSeconds: 2, successThreshold: 2 }
      lifecycle:
        postStart: { exec: { command: [/bin/warm-up] } }
        preStop: { sleep: { seconds: 10 } }
      volumeMounts:
        - { name: cache, mountPath: /var/cache }
        - { name: settings, mountPath: /etc/shop/app.toml, subPath: app.toml, readOnly: true }
  volumes:
    - { name: cache, emptyDir: { medium: Memory, sizeLimit: 128Mi } }
    - {
        name: settings,
        configMap: { name: storefront, defaultMode: 420, items: [{ key: app.toml, path: app.toml, mode: 256 }] },
      }
---
apiVersion: v1
kind: Pod
metadata: { generateName: archive-, namespace: shop }
spec:
  restartPolicy: Never
  activeDeadlineSeconds: 3600
  serviceAccountName: archive
  containers:
    - name: archive
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data, subPathExpr: $(POD_NAME) }
        - { name: identity, mountPath: /identity, readOnly: true, recursiveReadOnly: IfPossible }
        - { name: host, mountPath: /host, mountPropagation: HostToContainer }
        - { name: tls, mountPath: /tls }
      volumeDevices: [{ name: raw, devicePath: /dev/xvda }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: archive, readOnly: true } }
    - { name: raw, persistentVolumeClaim: { claimName: raw-disk } }
    - { name: host, hostPath: { path: /var/log, type: Directory } }
    - {
        name: tls,
        secret: { secretName: archive-tls, defaultMode: 256, items: [{ key: tls.crt, path: certs/tls.crt }] },
      }
    - { name: share, nfs: { server: nfs.example.com, path: /exports/archive } }
    - {
        name: vault,
        csi:
          {
            driver: secrets-store.csi.k8s.io,
            volumeAttributes: { class: vault },
            nodePublishSecretRef: { name: vault },
          },
      }
    - name: about
      downwardAPI:
        items:
          - { path: labels, fieldRef: { fieldPath: metadata.labels } }
          - { path: cpu, resourceFieldRef: { containerName: archive, resource: requests.cpu, divisor: 1m } }
    - name: identity
      projected:
        defaultMode: 288
        sources:
          - serviceAccountToken: { path: token, audience: vault, expirationSeconds: 3600 }
          - configMap: { name: kube-root-ca.crt, items: [{ key: ca.crt, path: ca.crt }] }
          - secret: { name: archive, items: [{ key: password, path: password }] }
          - downwardAPI: { items: [{ path: namespace, fieldRef: { fieldPath: metadata.namespace } }] }
    - name: scratch
      ephemeral:
        volumeClaimTemplate:
          metadata: { labels: { purpose: scratch } }
          spec: { accessModes: [ReadWriteOnce], storageClassName: fast, resources: { requests: { storage: 10Gi } } }
---
apiVersion: v1
kind: Pod
metadata: { name: trainer, namespace: ml, labels: { app: trainer, run: "17" } }
spec:
  restartPolicy: OnFailure
  schedulerName: batch-scheduler
  priorityClassName: research
  priority: 500
  preemptionPolicy: Never
  runtimeClassName: nvidia
  overhead: { cpu: 250m, memory: 120Mi }
  schedulingGates: [{ name: example.com/quota }]
  nodeSelector: { kubernetes.io/arch: amd64, accelerator: a100 }
  resourceClaims: [{ name: fabric, resourceClaimTemplateName: fabric }]
  tolerations:
    - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
    - { key: spot, operator: Equal, value: "true", effect: NoExecute, tolerationSeconds: 120 }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: topology.kubernetes.io/zone, operator: In, values: [eu-west-1a, eu-west-1b] }
              - { key: example.com/cores, operator: Gt, values: ["16"] }
          - matchFields: [{ key: metadata.name, operator: NotIn, values: [node-7] }]
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 50, preference: { matchExpressions: [{ key: example.com/nvlink, operator: Exists }] } }
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: topology.kubernetes.io/zone
          labelSelector: { matchLabels: { app: dataset } }
          namespaces: [ml]
          matchLabelKeys: [run]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            topologyKey: kubernetes.io/hostname
            labelSelector: { matchExpressions: [{ key: app, operator: In, values: [trainer] }] }
            namespaceSelector: { matchLabels: { team: ml } }
  topologySpreadConstraints:
    - maxSkew: 1
      minDomains: 2
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      nodeTaintsPolicy: Honor
      labelSelector: { matchLabels: { app: trainer } }
  containers:
    - name: train
      image: nvcr.io/nvidia/pytorch:24.08-py3
      resources:
        claims: [{ name: fabric }]
        requests: { cpu: "8", memory: 64Gi, nvidia.com/gpu: 2, hugepages-2Mi: 512Mi }
        limits: { memory: 64Gi, nvidia.com/gpu: 2, hugepages-2Mi: 512Mi }
---
apiVersion: v1
kind: Pod
metadata: { name: hardened, namespace: restricted }
spec:
  os: { name: linux }
  hostUsers: false
  resources: { requests: { cpu: 500m, memory: 256Mi }, limits: { cpu: "1", memory: 512Mi } }
  securityContext:
    runAsNonRoot: true
    runAsUser: 10001
    runAsGroup: 10001
    fsGroup: 2000
    fsGroupChangePolicy: OnRootMismatch
    supplementalGroups: [3000]
    supplementalGroupsPolicy: Strict
    seccompProfile: { type: RuntimeDefault }
    seLinuxOptions: { type: container_t, level: "s0:c123,c456" }
    sysctls: [{ name: net.ipv4.ip_unprivileged_port_start, value: "0" }]
  containers:
    - name: api
      image: registry.example.com/api:1.8.0
      ports: [{ containerPort: 443 }]
      resources: { requests: { cpu: 200m }, limits: { memory: 256Mi } }
      readinessProbe: { httpGet: { path: /ready, port: 443, scheme: HTTPS } }
      securityContext:
        allowPrivilegeEscalation: false
        privileged: false
        readOnlyRootFilesystem: true
        procMount: Default
        capabilities: { drop: [ALL], add: [NET_BIND_SERVICE] }
        seccompProfile: { type: Localhost, localhostProfile: profiles/api.json }
        appArmorProfile: { type: Localhost, localhostProfile: api }
  volumes: [{ name: tmp, emptyDir: {} }]
---
apiVersion: v1
kind: Pod
metadata:
  name: resolver
  namespace: baseline
  annotations: { container.apparmor.security.beta.kubernetes.io/dns: runtime/default }
spec:
  nodeName: node-3
  hostNetwork: false
  hostPID: false
  shareProcessNamespace: true
  enableServiceLinks: false
  dnsPolicy: None
  dnsConfig:
    nameservers: [192.0.2.53, "2001:db8::53"]
    searches: [shop.svc.cluster.local, example.com]
    options: [{ name: ndots, value: "2" }]
  hostAliases: [{ ip: 192.0.2.10, hostnames: [legacy.example.com] }]
  containers:
    - name: dns
      image: coredns/coredns:1.11.3
      stdin: true
      tty: true
      ports: [{ name: dns, containerPort: 53, protocol: UDP }, { name: dns-tcp, containerPort: 53 }]
      securityContext: { runAsUser: 0, capabilities: { add: [CHOWN, NET_BIND_SERVICE] } }
      livenessProbe: { exec: { command: [dig, localhost] } }
      lifecycle: { preStop: { httpGet: { path: /drain, port: 8181 } } }
---
apiVersion: v1
kind: Pod
metadata: { name: iis, namespace: shop }
spec:
  os: { name: windows }
  hostNetwork: true
  securityContext: { windowsOptions: { hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM' } }
  containers:
    - name: iis
      image: mcr.microsoft.com/windows/servercore/iis:ltsc2022
      securityContext: { windowsOptions: { gmsaCredentialSpecName: webapp } }
---
apiVersion: v1
kind: Pod
metadata: { name: sized, namespace: limited }
spec:
  containers:
    - name: app
      image: nginx:1.27
      resources: { requests: { cpu: 500m, memory: 512Mi }, limits: { cpu: 1500m, memory: 1Gi } }
    - { name: defaulted, image: "nginx/nginx-prometheus-exporter:1.3" }
