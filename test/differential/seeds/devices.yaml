apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: gpu.example.com }
spec:
  extendedResourceName: example.com/gpu
  selectors:
    - cel: { expression: "device.driver == 'gpu.example.com'" }
    - cel: { expression: "cel.bind(gpu, device.attributes['gpu.example.com'], gpu.type == 'gpu')" }
  config:
    - opaque:
        driver: gpu.example.com
        parameters: { apiVersion: gpu.example.com/v1, kind: GpuConfig, sharing: { strategy: TimeSlicing } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: training, namespace: research }
spec:
  devices:
    requests:
      - name: gpus
        exactly:
          deviceClassName: gpu.example.com
          allocationMode: ExactCount
          count: 2
          adminAccess: false
          capacity: { requests: { memory: 10Gi } }
          selectors:
            - cel: { expression: "device.capacity['gpu.example.com'].memory.compareTo(quantity('40Gi')) >= 0" }
          tolerations:
            - {
                key: example.com/unhealthy,
                operator: Equal,
                value: overheated,
                effect: NoExecute,
                tolerationSeconds: 300,
              }
            - { key: example.com/draining, operator: Exists }
      - name: network
        firstAvailable:
          - { name: fast, deviceClassName: rdma.example.com, count: 1 }
          - name: slow
            deviceClassName: nic.example.com
            allocationMode: All
            selectors: [{ cel: { expression: "device.attributes['nic.example.com'].speed >= 10" } }]
    constraints:
      - { requests: [gpus, network/fast], matchAttribute: resource.kubernetes.io/pcieRoot }
      - { requests: [gpus], distinctAttribute: gpu.example.com/uuid }
    config:
      - requests: [network]
        opaque: { driver: nic.example.com, parameters: { mtu: 9000 } }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: inference, namespace: research }
spec:
  metadata:
    labels: { app: inference }
    annotations: { example.com/owner: serving }
  spec:
    devices:
      requests:
        - name: gpu
          firstAvailable:
            - { name: large, deviceClassName: large.gpu.example.com }
            - name: small
              deviceClassName: gpu.example.com
              count: 2
              tolerations: [{ key: example.com/shared, value: "true", effect: NoSchedule }]
        - name: monitor
          exactly:
            deviceClassName: gpu.example.com
            allocationMode: All
            adminAccess: false
            selectors: [{ cel: { expression: "device.driver == 'gpu.example.com'" } }]
      constraints: [{ matchAttribute: gpu.example.com/model }]
      config:
        - requests: [gpu/small, monitor]
          opaque: { driver: gpu.example.com, parameters: { sharing: { strategy: MPS } } }
