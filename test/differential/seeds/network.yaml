apiVersion: v1
kind: Service
metadata: { name: storefront, namespace: shop, labels: { app: storefront } }
spec:
  type: ClusterIP
  selector: { app.kubernetes.io/name: storefront }
  ipFamilyPolicy: SingleStack
  ipFamilies: [IPv4]
  internalTrafficPolicy: Local
  trafficDistribution: PreferClose
  sessionAffinity: ClientIP
  sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } }
  externalIPs: [192.0.2.20]
  ports:
    - { name: http, port: 80, targetPort: http, appProtocol: kubernetes.io/h2c }
    - { name: metrics, port: 9090, targetPort: 9090, protocol: TCP }
---
apiVersion: v1
kind: Service
metadata: { name: postgres, namespace: baseline }
spec: { clusterIP: None, publishNotReadyAddresses: true, selector: { app: postgres }, ports: [{ port: 5432 }] }
---
apiVersion: v1
kind: Service
metadata: { name: resolver }
spec:
  type: NodePort
  externalTrafficPolicy: Cluster
  selector: { app: resolver }
  ports:
    - { name: dns, port: 53, protocol: UDP, nodePort: 30053 }
    - { name: dns-tcp, port: 53, protocol: TCP, nodePort: 30054 }
---
apiVersion: v1
kind: Service
metadata: { name: edge, namespace: shop, annotations: { service.beta.kubernetes.io/aws-load-balancer-type: nlb } }
spec:
  type: LoadBalancer
  loadBalancerClass: example.com/edge
  loadBalancerSourceRanges: [198.51.100.0/24]
  allocateLoadBalancerNodePorts: true
  externalTrafficPolicy: Local
  healthCheckNodePort: 31999
  selector: { app: edge }
  ports: [{ name: https, port: 443, targetPort: 8443 }]
---
apiVersion: v1
kind: Service
metadata: { name: billing, namespace: shop }
spec: { type: ExternalName, externalName: billing.example.com }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, namespace: shop, annotations: { nginx.ingress.kubernetes.io/ssl-redirect: "true" } }
spec:
  ingressClassName: nginx
  defaultBackend: { service: { name: storefront, port: { number: 80 } } }
  tls: [{ hosts: [shop.example.com, "*.cdn.example.com"], secretName: shop-tls }]
  rules:
    - host: shop.example.com
      http:
        paths:
          - { path: /, pathType: Prefix, backend: { service: { name: storefront, port: { name: http } } } }
          - { path: /api/pay, pathType: Exact, backend: { service: { name: checkout, port: { number: 5050 } } } }
    - host: "*.cdn.example.com"
      http:
        paths:
          - path: /assets
            pathType: ImplementationSpecific
            backend: { resource: { apiGroup: storage.example.com, kind: Bucket, name: assets } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: checkout, namespace: shop }
spec:
  podSelector: { matchLabels: { app: checkout } }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: { matchExpressions: [{ key: tier, operator: In, values: [web] }] }
          namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: shop } }
        - ipBlock: { cidr: 10.0.0.0/16, except: [10.0.5.0/24] }
      ports: [{ protocol: TCP, port: grpc }]
  egress:
    - to: [{ ipBlock: { cidr: "2001:db8::/32" } }]
      ports: [{ protocol: UDP, port: 53 }, { port: 32000, endPort: 32768 }]
