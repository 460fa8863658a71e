# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-persistent-volume
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A PersistentVolume has access modes, a capacity, and valid classes and node affinity.
    source: policies-src/validation/valid-persistent-volume/policy.ts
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
          - persistentvolumes
  variables:
    - name: denialsAtLine27
      expression: >-
        object.?spec.orValue(null) == null ? '\n' + 'spec is missing; add one with accessModes, capacity and a source
        such as csi' : ''
    - name: value
      expression: "(object.?spec.?accessModes.orValue(null) != null ? object.spec.accessModes : []).size()"
    - name: holds
      expression: variables.value == 0
    - name: denialsAtLine7
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds ? '\n' + 'spec.accessModes lists none; add one, such as
        ReadWriteOnce' : '') : ''
    - name: holds2
      expression: "!variables.holds"
    - name: holds3
      expression: >-
        'ReadWriteOncePod' in (object.?spec.?accessModes.orValue(null) != null ? object.spec.accessModes : [])
    - name: holds4
      expression: >-
        [object.?spec.?accessModes.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(mode, mode !=
        'ReadWriteOncePod')
    - name: denialsAtLine9
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds2 ? (variables.holds3 ? (variables.holds4 ? '\n' +
        'spec.accessModes has ReadWriteOncePod beside another mode; keep one of them' : '') : '') : '') : ''
    - name: holds5
      expression: object.?spec.?capacity.orValue(dyn(null)).?storage.orValue(null) == null
    - name: denialsAtLine34
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds5 ? '\n' + 'spec.capacity.storage is missing; set it to a
        size, such as 1Gi' : '') : ''
    - name: holds6
      expression: "!variables.holds5"
    - name: units
      expression: >-
        [object.?spec.?capacity.orValue(dyn(null)).?storage.orValue(dyn(null))].map(amount, [[string(amount).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0])[0]
    - name: units2
      expression: "variables.units != null ? variables.units : 1"
    - name: holds7
      expression: variables.units2 <= 0
    - name: value2
      expression: >-
        [object.?spec.?capacity.orValue(dyn(null)).?storage.orValue(dyn(null))].map(shown, type(shown) == string ? shown
        : [string(double(shown) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?')
        + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point <
        0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0]
    - name: value3
      expression: "'spec.capacity.storage is ' + variables.value2 + '; use a size above zero'"
    - name: denialsAtLine36
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds6 ? (variables.holds7 ? '\n' + variables.value3 : '') : '')
        : ''
    - name: denialsAtLine33
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?capacity.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].map(each, each != 'storage' ? '\n' + ('spec.capacity takes only storage; remove "' +
        each + '"') : '').join() : ''
    - name: error
      expression: >-
        object.spec.storageClassName.size() + object.spec.storageClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        253 &&
        object.spec.storageClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds8
      expression: variables.error == null
    - name: holds9
      expression: "!variables.holds8"
    - name: value4
      expression: "'spec.storageClassName \"' + object.spec.storageClassName + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?storageClassName.orValue(dyn(null)) != '' ?
        (object.?spec.?storageClassName.orValue(null) != null ? (variables.holds9 ? '\n' + variables.value4 : '') : '')
        : '') : ''
    - name: dnsSubdomainError
      expression: >-
        object.spec.volumeAttributesClassName.size() +
        object.spec.volumeAttributesClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.spec.volumeAttributesClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: error2
      expression: >-
        object.?spec.?csi.orValue(null) != null ? variables.dnsSubdomainError : 'is only for a csi volume; remove it'
    - name: holds10
      expression: variables.error2 == null
    - name: holds11
      expression: "!variables.holds10"
    - name: value5
      expression: >-
        'spec.volumeAttributesClassName "' + object.spec.volumeAttributesClassName + '" ' + variables.error2
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?volumeAttributesClassName.orValue(null) != null ?
        (variables.holds11 ? '\n' + variables.value5 : '') : '') : ''
    - name: holds12
      expression: >-
        object.?spec.?nodeAffinity.orValue(null) != null || object.?spec.?local.orValue(null) != null
    - name: denialsAtLine47
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (object.?spec.?nodeAffinity.?required.orValue(null) ==
        null ? '\n' + 'spec.nodeAffinity.required is missing; select the Nodes that can reach the volume' : '') : '') :
        ''
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (object.?spec.?nodeAffinity.?required.orValue(null) !=
        null ? [object.?spec.?nodeAffinity.?required.?nodeSelectorTerms.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Term, [Term.?matchExpressions.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != ''
        ? [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('spec.nodeAffinity.required.nodeSelectorTerms[' +
        string(int(i)) + ']' + '.matchExpressions[' + string(int(i2)) + ']' + '.key "' + (Expression.?key.orValue(null)
        != null ? Expression.key : '') + '" ' + error) : '')[0] : '').join()).join() : '') : '') : ''
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (object.?spec.?nodeAffinity.?required.orValue(null) !=
        null ? [object.?spec.?nodeAffinity.?required.?nodeSelectorTerms.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Term, [Term.?matchExpressions.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, Expression, (Expression.?operator.orValue(null) != null ? Expression.operator :
        '') != '' ? [[Expression.?operator.orValue(null) != null ? Expression.operator : ''].map(operator,
        [(Expression.?values.orValue(null) != null ? Expression.values : []).size()].map(count, operator in ['In',
        'NotIn'] && count == 0 ? 'has no values; list at least one' : operator in ['Exists', 'DoesNotExist'] && 0 <
        count ? 'takes no values; remove them' : operator in ['Gt', 'Lt'] && count != 1 ? dyn('has ' + string(count) + '
        values; give it exactly one') : null)[0])[0]].map(error, error != null ? '\n' +
        ('spec.nodeAffinity.required.nodeSelectorTerms[' + string(int(i)) + ']' + '.matchExpressions[' + string(int(i2))
        + ']' + '.operator "' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + '" ' + error)
        : '')[0] : '').join()).join() : '') : '') : ''
    - name: denialsAtLine51
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (object.?spec.?nodeAffinity.?required.orValue(null) !=
        null ? [object.?spec.?nodeAffinity.?required.?nodeSelectorTerms.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Term, [Term.?matchExpressions.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, Expression, [Expression.?values.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i3, value, [[value != null ? value : ''].map(text, text == '' || text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0]].map(error, error != null ? '\n' +
        ('spec.nodeAffinity.required.nodeSelectorTerms[' + string(int(i)) + ']' + '.matchExpressions[' + string(int(i2))
        + ']' + '.values' + '[' + string(int(i3)) + '] "' + (value != null ? value : '') + '" ' + error) :
        '')[0]).join()).join()).join() : '') : '') : ''
    - name: denialsAtLine512
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (object.?spec.?nodeAffinity.?required.orValue(null) !=
        null ? [object.?spec.?nodeAffinity.?required.?nodeSelectorTerms.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Term, [Term.?matchFields.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Field, Field.?key.orValue(dyn(null)) == 'metadata.name' ?
        (Field.?operator.orValue(dyn(null)) == 'In' || Field.?operator.orValue(dyn(null)) == 'NotIn' ?
        ((Field.?values.orValue(null) != null ? Field.values : []).size() == 1 ?
        [Field.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i3, value, [[value !=
        null ? value : ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('spec.nodeAffinity.required.nodeSelectorTerms[' +
        string(int(i)) + ']' + '.matchFields[' + string(int(i2)) + ']' + '.values' + '[' + string(int(i3)) + '] "' +
        (value != null ? value : '') + '" ' + error) : '')[0]).join() : '') : '') : '').join()).join() : '') : '') : ''
    - name: denialsAtLine21
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds12 ? (object.?spec.?nodeAffinity.?required.orValue(null) !=
        null ? [object.?spec.?nodeAffinity.?required.?nodeSelectorTerms.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, Term, [Term.?matchFields.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Field, Field.?key.orValue(dyn(null)) != 'metadata.name' ||
        Field.?operator.orValue(dyn(null)) != 'In' && Field.?operator.orValue(dyn(null)) != 'NotIn' ||
        (Field.?values.orValue(null) != null ? Field.values : []).size() != 1 ? '\n' +
        ('spec.nodeAffinity.required.nodeSelectorTerms[' + string(int(i)) + ']' + '.matchFields[' + string(int(i2)) +
        ']' + ' can only test metadata.name, with In or NotIn and one value; write that, or test a label in
        matchExpressions') : '').join()).join() : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine27, variables.denialsAtLine7,
        variables.denialsAtLine9, variables.denialsAtLine34, variables.denialsAtLine36, variables.denialsAtLine33,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine47, variables.denialsAtLine223,
        variables.denialsAtLine224, variables.denialsAtLine51, variables.denialsAtLine512,
        variables.denialsAtLine21].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-persistent-volume
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-persistent-volume
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-persistent-volume
  validationActions:
    - Deny
    - Audit
