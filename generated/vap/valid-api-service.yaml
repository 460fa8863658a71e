# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-api-service
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      An APIService is named after its version and group, and has a complete Service and one way to trust it.
    source: policies-src/validation/valid-api-service/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - apiregistration.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - apiservices
  variables:
    - name: holds
      expression: >-
        (object.?spec.?group.orValue(null) != null ? object.spec.group : '') == '' &&
        object.?spec.?version.orValue(dyn(null)) != 'v1'
    - name: holds2
      expression: >-
        (object.?spec.?version.orValue(null) != null ? object.spec.version : '') == '' || variables.holds
    - name: denialsAtLine25
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds2 ? '\n' + 'spec lacks its group or its version; set both'
        : '') : ''
    - name: holds3
      expression: "(object.?spec.?version.orValue(null) != null ? object.spec.version : '') != ''"
    - name: holds4
      expression: "(object.?spec.?group.orValue(null) != null ? object.spec.group : '') != ''"
    - name: holds5
      expression: variables.holds4 || object.?spec.?version.orValue(dyn(null)) == 'v1'
    - name: value
      expression: >-
        (object.?spec.?version.orValue(null) != null ? object.spec.version : '') + '.' +
        (object.?spec.?group.orValue(null) != null ? object.spec.group : '')
    - name: holds6
      expression: object.?metadata.?name.orValue(dyn(null)) == variables.value
    - name: holds7
      expression: "!variables.holds6"
    - name: value2
      expression: >-
        'an APIService is named after its version and group; set metadata.name to "' +
        (object.?spec.?version.orValue(null) != null ? object.spec.version : '') + '.' +
        (object.?spec.?group.orValue(null) != null ? object.spec.group : '') + '"'
    - name: denialsAtLine27
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds3 ? (variables.holds5 ? (variables.holds7 ? '\n' +
        variables.value2 : '') : '') : '') : ''
    - name: error
      expression: >-
        object.spec.group.size() + object.spec.group.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.spec.group.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds8
      expression: variables.error == null
    - name: holds9
      expression: "!variables.holds8"
    - name: value3
      expression: "'spec.group \"' + object.spec.group + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?group.orValue(dyn(null)) != '' ?
        (object.?spec.?group.orValue(null) != null ? (variables.holds9 ? '\n' + variables.value3 : '') : '') : '') : ''
    - name: error2
      expression: >-
        object.spec.version.size() + object.spec.version.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.spec.version.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && object.spec.version.matches('^[a-z]') ?
        dyn(null) : 'is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no
        "-" last'
    - name: holds10
      expression: variables.error2 == null
    - name: holds11
      expression: "!variables.holds10"
    - name: value4
      expression: "'spec.version \"' + object.spec.version + '\" ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?version.orValue(dyn(null)) != '' ?
        (object.?spec.?version.orValue(null) != null ? (variables.holds11 ? '\n' + variables.value4 : '') : '') : '') :
        ''
    - name: holds12
      expression: >-
        (object.?spec.?groupPriorityMinimum.orValue(null) != null ? object.spec.groupPriorityMinimum : 0) != 0
    - name: holds13
      expression: >-
        (object.?spec.?groupPriorityMinimum.orValue(null) != null ? object.spec.groupPriorityMinimum : 0) < 1
    - name: holds14
      expression: >-
        20000 < (object.?spec.?groupPriorityMinimum.orValue(null) != null ? object.spec.groupPriorityMinimum : 0)
    - name: holds15
      expression: variables.holds13 || variables.holds14
    - name: error3
      expression: "variables.holds15 ? dyn('is out of range; use 1 to 20000') : null"
    - name: holds16
      expression: variables.error3 == null
    - name: holds17
      expression: "!variables.holds16"
    - name: value5
      expression: >-
        string(int(object.?spec.?groupPriorityMinimum.orValue(null) != null ? object.spec.groupPriorityMinimum : 0))
    - name: value6
      expression: "'spec.groupPriorityMinimum ' + variables.value5 + ' ' + variables.error3"
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (variables.holds17 ? '\n' + variables.value6 : '') :
        '') : ''
    - name: holds18
      expression: >-
        (object.?spec.?versionPriority.orValue(null) != null ? object.spec.versionPriority : 0) != 0
    - name: holds19
      expression: >-
        (object.?spec.?versionPriority.orValue(null) != null ? object.spec.versionPriority : 0) < 1
    - name: holds20
      expression: >-
        1000 < (object.?spec.?versionPriority.orValue(null) != null ? object.spec.versionPriority : 0)
    - name: holds21
      expression: variables.holds19 || variables.holds20
    - name: error4
      expression: "variables.holds21 ? dyn('is out of range; use 1 to 1000') : null"
    - name: holds22
      expression: variables.error4 == null
    - name: holds23
      expression: "!variables.holds22"
    - name: value7
      expression: >-
        string(int(object.?spec.?versionPriority.orValue(null) != null ? object.spec.versionPriority : 0))
    - name: value8
      expression: "'spec.versionPriority ' + variables.value7 + ' ' + variables.error4"
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds18 ? (variables.holds23 ? '\n' + variables.value8 : '') :
        '') : ''
    - name: holds24
      expression: "(object.?spec.?caBundle.orValue(null) != null ? object.spec.caBundle : '') != ''"
    - name: insecureSkipTLSVerify
      expression: >-
        object.?spec.?insecureSkipTLSVerify.orValue(null) != null && object.spec.insecureSkipTLSVerify
    - name: holds25
      expression: variables.holds24 || variables.insecureSkipTLSVerify
    - name: denialsAtLine40
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?service.orValue(null) == null ? (variables.holds25 ? '\n' +
        'spec.service is missing; add it, or remove caBundle and insecureSkipTLSVerify' : '') : '') : ''
    - name: holds26
      expression: "(object.?spec.?service.?name.orValue(null) != null ? object.spec.service.name : '') == ''"
    - name: holds27
      expression: >-
        (object.?spec.?service.?namespace.orValue(null) != null ? object.spec.service.namespace : '') == ''
    - name: holds28
      expression: variables.holds26 || variables.holds27
    - name: denialsAtLine44
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?service.orValue(null) != null ? (variables.holds28 ? '\n' +
        'spec.service lacks its name or its namespace; set both' : '') : '') : ''
    - name: error5
      expression: >-
        1 <= object.spec.service.port && object.spec.service.port <= 65535 ? dyn(null) : 'is not a port number; use 1 to
        65535'
    - name: holds29
      expression: variables.error5 == null
    - name: holds30
      expression: "!variables.holds29"
    - name: value9
      expression: "'spec.service.port ' + string(int(object.spec.service.port)) + ' ' + variables.error5"
    - name: denialsAtLine225
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?service.orValue(null) != null ?
        (object.?spec.?service.?port.orValue(null) != null ? (variables.holds30 ? '\n' + variables.value9 : '') : '') :
        '') : ''
    - name: denialsAtLine47
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?service.orValue(null) != null ? (variables.holds24 ?
        (variables.insecureSkipTLSVerify ? '\n' + 'spec has both caBundle and insecureSkipTLSVerify; keep one' : '') :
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine25, variables.denialsAtLine27,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine224,
        variables.denialsAtLine40, variables.denialsAtLine44, variables.denialsAtLine225,
        variables.denialsAtLine47].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-api-service
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-api-service
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-api-service
  validationActions:
    - Deny
    - Audit
