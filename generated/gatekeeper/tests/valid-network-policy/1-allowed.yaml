# Written by `gatewright build`. Do not edit.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: full
spec:
  podSelector:
    matchLabels:
      app: a
  policyTypes:
    - Ingress
    - Egress
  ingress:
    - {}
    - from:
        - podSelector: {}
          namespaceSelector:
            matchExpressions:
              - key: team
                operator: In
                values:
                  - a
      ports:
        - port: http
        - protocol: UDP
  egress:
    - ports:
        - port: 80
          endPort: 80
      to:
        - ipBlock:
            cidr: 172.16.0.0/12
            except:
              - 172.31.255.0/24
        - ipBlock:
            cidr: 2001:db8::/33
            except:
              - 2001:db8:7fff::1/128
        - ipBlock:
            cidr: 0.0.0.0/0
            except:
              - 10.0.0.0/8
