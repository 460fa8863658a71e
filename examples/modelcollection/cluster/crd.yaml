# A site's own kind, which KServe does not ship. It requires spec.predictor, but not spec itself.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: modelcollections.serving.kubeflow.org
spec:
  group: serving.kubeflow.org
  scope: Namespaced
  names:
    kind: ModelCollection
    plural: modelcollections
    singular: modelcollection
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [predictor]
              properties:
                predictor:
                  type: object
                  properties:
                    name:
                      type: string
                    containers:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                          image:
                            type: string
                          ports:
                            type: array
                            items:
                              type: object
                              properties:
                                containerPort:
                                  type: integer
