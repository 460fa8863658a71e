# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-stateful-set-name-length
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A StatefulSet's name leaves room for the hash in its Pods' controller-revision-hash label.
    source: policies-src/validation/stateful-set-name-length/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        operations:
          - CREATE
        resources:
          - statefulsets
  variables:
    - name: holds
      expression: "(object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') != ''"
    - name: holds2
      expression: >-
        variables.holds || (object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : '') ==
        ''
    - name: value
      expression: >-
        [[[object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : ''].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0, units.size() < 58 ? units.size() :
        58))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value2
      expression: variables.value + 'xxxxx'
    - name: finalName
      expression: >-
        variables.holds2 ? (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') : variables.value2
    - name: length
      expression: variables.finalName.size() + variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds3
      expression: variables.length <= 52
    - name: holds4
      expression: "!variables.holds3"
    - name: holds5
      expression: 63 < variables.length
    - name: holds6
      expression: "!variables.holds5"
    - name: value3
      expression: string(variables.length)
    - name: value4
      expression: >-
        'metadata.name has ' + variables.value3 + ' characters, so the controller-revision-hash label of its Pods will
        most likely be too long, and they will be refused; use at most 52'
    - name: denialsAtLine27
      expression: "variables.holds4 ? (variables.holds6 ? '\\n' + variables.value4 : '') : ''"
  validations:
    - expression: variables.denialsAtLine27 == ''
      messageExpression: >-
        [(variables.denialsAtLine27.size() > 16000 ? variables.denialsAtLine27.substring(0, 16000) :
        variables.denialsAtLine27).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != ''
        && lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' :
        variables.denialsAtLine27.size() > 16000 || lines.size() > 257 ? whole + ' [and more]' :
        whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ? message.split('').map(character,
        character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks stateful-set-name-length
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-stateful-set-name-length
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-stateful-set-name-length
  validationActions:
    - Warn
    - Audit
