# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-device-class
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A DeviceClass has valid selectors and driver configurations.
    source: policies-src/validation/valid-device-class/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - resource.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - deviceclasses
  variables:
    - name: length
      expression: "(object.?spec.?selectors.orValue(null) != null ? object.spec.selectors : []).size()"
    - name: holds
      expression: 32 < variables.length
    - name: value
      expression: string(variables.length)
    - name: value2
      expression: "'spec.selectors has ' + variables.value + ' items; use at most 32'"
    - name: denialsAtLine63
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds ? '\n' + variables.value2 : '')
        : ''
    - name: denialsAtLine14
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?selectors.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        selector, selector.?cel.orValue(null) == null ? '\n' + ('spec.selectors[' + string(int(i)) + '].cel is missing;
        add it, with an expression') : '').join() : ''
    - name: denialsAtLine17
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?selectors.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        selector, [[selector.?cel.?expression.orValue(null) != null ? selector.cel.expression : ''].map(text,
        [[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches, text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)',
        -1).transformList(index, piece, [piece, piece.substring(0, piece.size() - matches[index].size()),
        matches[index]]))[0].map(piece, piece[1]).join('') + [[text.matches(r'[\x{10000}-\x{10FFFF}]') ?
        text.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : text].map(units,
        units.substring([[[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(beyondOneByte,
        [[beyondOneByte.findAll(r'[^\x{800}-\x{FFFF}]+', -1)].map(matches,
        beyondOneByte.findAll(r'(?s:.*?)(?:[^\x{800}-\x{FFFF}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() + (beyondOneByte.size() +
        beyondOneByte.findAll(r'[\x{10000}-\x{10FFFF}]').size()) + [items.map(piece, piece[1]).join('') +
        [[beyondOneByte.matches(r'[\x{10000}-\x{10FFFF}]') ? beyondOneByte.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : beyondOneByte].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0])[0]].map(theBytes, 10240 < theBytes ? '\n' +
        ('spec.selectors[' + string(int(i)) + '].cel.expression has ' + string(theBytes) + ' bytes, over the limit of
        10240; split it among several selectors') : '')[0]).join() : ''
    - name: length2
      expression: "(object.?spec.?config.orValue(null) != null ? object.spec.config : []).size()"
    - name: holds2
      expression: 32 < variables.length2
    - name: value3
      expression: string(variables.length2)
    - name: value4
      expression: "'spec.config has ' + variables.value3 + ' items; use at most 32'"
    - name: denialsAtLine632
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds2 ? '\n' + variables.value4 :
        '') : ''
    - name: denialsAtLine31
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        item.?opaque.orValue(null) == null ? '\n' + ('spec.config[' + string(int(i)) + '].opaque' + ' is missing; add
        it, with a driver and its parameters') : '').join() : ''
    - name: denialsAtLine22
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        item.?opaque.?driver.orValue(dyn(null)) != '' ? (item.?opaque.?driver.orValue(null) != null ? [63 <
        item.opaque.driver.size() + item.opaque.driver.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at
        most 63 characters' : [item.opaque.driver.lowerAscii()].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('spec.config[' + string(int(i)) + '].opaque' + '.driver "' +
        item.opaque.driver + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine35
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i, item,
        item.?opaque.?parameters.orValue(null) != null ? (type(item.opaque.parameters) == string ||
        type(item.opaque.parameters) == bool || !(type(item.opaque.parameters) == list || type(item.opaque.parameters)
        == map) || !(type(item.opaque.parameters) == map) ? '\n' + ('spec.config[' + string(int(i)) + '].opaque' +
        '.parameters is not an object; write them as keys and values') : '') : '').join() : ''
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine63 + variables.denialsAtLine14 +
        variables.denialsAtLine17 + variables.denialsAtLine632 + variables.denialsAtLine31 + variables.denialsAtLine22 +
        variables.denialsAtLine35 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-device-class
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-device-class
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-device-class
  validationActions:
    - Deny
    - Audit
