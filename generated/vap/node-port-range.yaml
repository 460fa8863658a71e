# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-node-port-range
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A node port is in the cluster's range. A dry run does not check this, and each cluster may set its own range.
    source: policies-src/validation/node-port-range/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - ""
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - services
  variables:
    - name: parameters
      expression: "dyn({'first': dyn(30000), 'last': dyn(32767)})"
    - name: holds
      expression: >-
        object.?spec.?type.orValue(dyn(null)) == 'NodePort' || object.?spec.?type.orValue(dyn(null)) == 'LoadBalancer'
    - name: value
      expression: "(object.?spec.?ports.orValue(null) != null ? object.spec.ports : []).size()"
    - name: value2
      expression: 32769 + variables.value
    - name: value3
      expression: >-
        'is outside the range of node ports, so the Service will be refused; use ' +
        [string(double(variables.parameters.first) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0] + ' to ' +
        [string(double(variables.parameters.last) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0] + ', or
        remove it to be given one'
    - name: denialsAtLine22
      expression: >-
        variables.holds ? [object.?spec.?ports.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, port, port.?nodePort.orValue(dyn(null)) != 0 ? (port.?nodePort.orValue(null) != null ?
        [(port.nodePort < variables.parameters.first || variables.parameters.last < port.nodePort) &&
        !(object.?metadata.?uid.orValue(null) != null && 32769 <= port.nodePort && port.nodePort <= variables.value2) ?
        dyn(variables.value3) : null].map(error, error != null ? '\n' + ('spec.ports[' + string(int(i)) + ']' +
        '.nodePort ' + string(int(port.nodePort)) + ' ' + error) : '')[0] : '') : '').join() : ''
    - name: error
      expression: >-
        (object.spec.healthCheckNodePort < variables.parameters.first || variables.parameters.last <
        object.spec.healthCheckNodePort) && !(object.?metadata.?uid.orValue(null) != null && 32769 <=
        object.spec.healthCheckNodePort && object.spec.healthCheckNodePort <= variables.value2) ? dyn(variables.value3)
        : null
    - name: holds2
      expression: variables.error == null
    - name: holds3
      expression: "!variables.holds2"
    - name: value4
      expression: >-
        'spec.healthCheckNodePort ' + string(int(object.spec.healthCheckNodePort)) + ' ' + variables.error
    - name: denialsAtLine222
      expression: >-
        variables.holds ? (object.?spec.?healthCheckNodePort.orValue(dyn(null)) != 0 ?
        (object.?spec.?healthCheckNodePort.orValue(null) != null ? (variables.holds3 ? '\n' + variables.value4 : '') :
        '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine22 + variables.denialsAtLine222 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks node-port-range
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-node-port-range
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-node-port-range
  validationActions:
    - Warn
    - Audit
