# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-secret-type
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A Secret of a built-in type holds what that type needs.
    source: policies-src/validation/valid-secret-type/policy.ts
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
          - secrets
  variables:
    - name: REQUIRED_KEYS
      expression: >-
        dyn({'kubernetes.io/dockercfg': dyn(['.dockercfg']), 'kubernetes.io/dockerconfigjson':
        dyn(['.dockerconfigjson']), 'kubernetes.io/ssh-auth': dyn(['ssh-privatekey']), 'kubernetes.io/tls':
        dyn(['tls.crt', 'tls.key'])})
    - name: items
      expression: >-
        variables.REQUIRED_KEYS[?object.?type.orValue(null) != null ? object.type : ''].orValue(dyn(null))
    - name: denialsAtLine47
      expression: >-
        (variables.items != null ? variables.items : []).map(key, (object.?stringData[?key].orValue(null) != null ?
        object.stringData[key] : object.?data.orValue(dyn(null))[?key].orValue(dyn(null))) == null ? '\n' + ('a Secret
        of type ' + (object.?type.orValue(null) != null ? object.type : '') + ' needs the key "' + key + '"; add it to
        data or stringData') : '').join()
    - name: denialsAtLine49
      expression: >-
        (variables.items != null ? variables.items : []).map(key, [object.?stringData[?key].orValue(null) != null ?
        object.stringData[key] : object.?data.orValue(dyn(null))[?key].orValue(dyn(null))].map(value, value != null ?
        (key == 'ssh-privatekey' ? (value == '' ? '\n' + ('the key "' + key + '" is empty; give it the private key') :
        '') : '') : '')[0]).join()
    - name: denialsAtLine51
      expression: >-
        (variables.items != null ? variables.items : []).map(key, [object.?stringData[?key].orValue(null) != null ?
        object.stringData[key] : object.?data.orValue(dyn(null))[?key].orValue(dyn(null))].map(value, value != null ?
        (key != 'ssh-privatekey' || value != '' ? (key.startsWith('.docker') ? [object.?stringData.orValue(null) != null
        && object.?stringData.orValue(dyn(null))[?key].orValue(null) != null].map(isPlain, !isPlain ||
        !value.matches(r'^[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]*(?:\{[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]*(?:"(?s:.)*)?\}|null)[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]*$') ? (isPlain ||
        !value.matches(r'^[\n\r]*(?:e[+/-9w-z]|I[A-P]|C[Q-Za-v]|D[Q-Za-f]|bnVsb)') ? '\n' + ('the key "' + key + '" does
        not hold a JSON object; give it a Docker configuration, as plain text in stringData or encoded once in data') :
        '') : '')[0] : '') : '') : '')[0]).join()
    - name: password
      expression: >-
        object.?stringData.?password.orValue(null) != null ? object.stringData.password :
        object.?data.orValue(dyn(null)).?password.orValue(dyn(null))
    - name: username
      expression: >-
        object.?stringData.?username.orValue(null) != null ? object.stringData.username :
        object.?data.orValue(dyn(null)).?username.orValue(dyn(null))
    - name: username2
      expression: "variables.username != null ? variables.username : variables.password"
    - name: holds
      expression: variables.username2 == null
    - name: value
      expression: >-
        'a Secret of type ' + (object.?type.orValue(null) != null ? object.type : '') + ' needs the key "username" or
        "password"; add one to data or stringData'
    - name: denialsAtLine60
      expression: >-
        object.?type.orValue(dyn(null)) == 'kubernetes.io/basic-auth' ? (variables.holds ? '\n' + variables.value : '')
        : ''
    - name: holds2
      expression: >-
        [object.?metadata.?annotations[?'kubernetes.io/service-account.name'].orValue(dyn(null))].map(given, given !=
        null ? given : '')[0] == ''
    - name: value2
      expression: >-
        'a Secret of type ' + (object.?type.orValue(null) != null ? object.type : '') + ' needs the annotation
        kubernetes.io/service-account.name; set it to the ServiceAccount\'s name'
    - name: denialsAtLine70
      expression: >-
        object.?type.orValue(dyn(null)) == 'kubernetes.io/service-account-token' ? (variables.holds2 ? '\n' +
        variables.value2 : '') : ''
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine47 + variables.denialsAtLine49 +
        variables.denialsAtLine51 + variables.denialsAtLine60 + variables.denialsAtLine70 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-secret-type
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-secret-type
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-secret-type
  validationActions:
    - Deny
    - Audit
