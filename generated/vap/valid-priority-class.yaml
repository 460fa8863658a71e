# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-priority-class
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A PriorityClass keeps clear of the names and values that are reserved for the system.
    source: policies-src/validation/valid-priority-class/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - scheduling.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - priorityclasses
  variables:
    - name: SYSTEM_CLASSES
      expression: "dyn({'system-cluster-critical': dyn(2000000000), 'system-node-critical': dyn(2000001000)})"
    - name: name
      expression: >-
        object.?metadata.?name.orValue(null) != null ? object.metadata.name :
        object.?metadata.?generateName.orValue(dyn(null))
    - name: name2
      expression: "variables.name != null ? variables.name : ''"
    - name: value
      expression: variables.SYSTEM_CLASSES[?variables.name2].orValue(dyn(null))
    - name: holds
      expression: variables.value == null
    - name: holds2
      expression: "!variables.holds"
    - name: value2
      expression: variables.SYSTEM_CLASSES[variables.name2]
    - name: holds3
      expression: "(object.?value.orValue(null) != null ? object.value : 0) == variables.value2"
    - name: holds4
      expression: "!variables.holds3"
    - name: holds5
      expression: variables.holds4 || object.?globalDefault.orValue(dyn(null)) == true
    - name: value3
      expression: string(int(variables.value2))
    - name: value4
      expression: >-
        variables.name2 + ' is built in; keep its value at ' + variables.value3 + ' and globalDefault off, or use
        another name'
    - name: denialsAtLine29
      expression: "variables.holds2 ? (variables.holds5 ? '\\n' + variables.value4 : '') : ''"
    - name: holds6
      expression: variables.name2.startsWith('system-')
    - name: value5
      expression: "'the name \"' + variables.name2 + '\" starts with \"system-\", which is reserved; use another'"
    - name: denialsAtLine36
      expression: "variables.holds ? (variables.holds6 ? '\\n' + variables.value5 : '') : ''"
    - name: holds7
      expression: "!variables.holds6"
    - name: holds8
      expression: "1000000000 < (object.?value.orValue(null) != null ? object.value : 0)"
    - name: value6
      expression: >-
        'value ' + string(int(object.?value.orValue(null) != null ? object.value : 0)) + ' is reserved for the system;
        use at most 1000000000'
    - name: denialsAtLine38
      expression: >-
        variables.holds ? (variables.holds7 ? (variables.holds8 ? '\n' + variables.value6 : '') : '') : ''
    - name: onlyRemovesFinalizers
      expression: >-
        request.operation == 'UPDATE' && (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : []).exists(old, !(old in (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []))) && (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []).all(kept, kept in (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : [])) && [dyn(object.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(object.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))] == [dyn(oldObject.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(oldObject.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))]
    - name: findings
      expression: >-
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine29 + variables.denialsAtLine36 +
        variables.denialsAtLine38 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-priority-class
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-priority-class
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-priority-class
  validationActions:
    - Deny
    - Audit
