# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-volume-claim
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A PersistentVolumeClaim has access modes, a size, and a valid class, selector and data source.
    source: policies-src/validation/valid-volume-claim/policy.ts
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
          - persistentvolumeclaims
  variables:
    - name: denialsAtLine26
      expression: >-
        object.?spec.orValue(null) == null ? '\n' + 'spec is missing; add one with accessModes and
        resources.requests.storage' : ''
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
    - name: storage
      expression: object.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(dyn(null))
    - name: holds5
      expression: variables.storage == null
    - name: denialsAtLine34
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds5 ? '\n' + 'spec.resources.requests.storage is missing; set
        it to a size, such as 1Gi' : '') : ''
    - name: holds6
      expression: "!variables.holds5"
    - name: units
      expression: >-
        [[string(variables.storage).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]
    - name: units2
      expression: "variables.units != null ? variables.units : 1"
    - name: holds7
      expression: variables.units2 <= 0
    - name: value2
      expression: >-
        type(variables.storage) == string ? variables.storage : [string(double(variables.storage) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]
    - name: value3
      expression: "'spec.resources.requests.storage is ' + variables.value2 + '; use a size above zero'"
    - name: denialsAtLine36
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds6 ? (variables.holds7 ? '\n' + variables.value3 : '') : '')
        : ''
    - name: labelErrors
      expression: >-
        [[object.?spec.?selector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[object.?spec.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, (error
        == null ? [] : [error]).map(item, item))[0])].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0]
    - name: items
      expression: >-
        [[object.?spec.?selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ?
        ((Expression.?operator.orValue(null) != null ? Expression.operator : '') != '' ? [[Expression.?key.orValue(null)
        != null ? Expression.key : ''].map(key, [[dyn([Expression.?values.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(value, [value != null ? value : ''].map(text, text == '' || text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end')[0] != null, value != null ? value :
        ''))[?0].orValue(dyn(null))].map(given, given != null ? given : '')[0]].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0])[0]].map(error,
        (dyn(error != null ? [error] : []) + (Expression.?operator.orValue(dyn(null)) == 'In' ||
        Expression.?operator.orValue(dyn(null)) == 'NotIn' ? ((Expression.?values.orValue(null) != null ?
        Expression.values : []).size() == 0 ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key :
        '') + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ' but has no values;
        list at least one']) : []) : Expression.?operator.orValue(dyn(null)) == 'Exists' ||
        Expression.?operator.orValue(dyn(null)) == 'DoesNotExist' ? (0 < (Expression.?values.orValue(null) != null ?
        Expression.values : []).size() ? dyn(['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '')
        + '" with ' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + ', which takes no
        values; remove them']) : []) : ['tests "' + (Expression.?key.orValue(null) != null ? Expression.key : '') + '"
        with the operator "' + (Expression.?operator.orValue(null) != null ? Expression.operator : '') + '"; use In,
        NotIn, Exists or DoesNotExist'])).map(item, item))[0] : []) : [])].map(parts, [dyn(parts.transformMapEntry(part,
        items, [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0]
    - name: errors
      expression: variables.labelErrors + variables.items
    - name: denialsAtLine57
      expression: >-
        object.?spec.orValue(null) != null ? variables.errors.map(error, '\n' + ('spec.selector ' + error)).join() : ''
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
    - name: error2
      expression: >-
        object.spec.volumeAttributesClassName.size() +
        object.spec.volumeAttributesClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.spec.volumeAttributesClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds10
      expression: variables.error2 == null
    - name: holds11
      expression: "!variables.holds10"
    - name: value5
      expression: >-
        'spec.volumeAttributesClassName "' + object.spec.volumeAttributesClassName + '" ' + variables.error2
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?volumeAttributesClassName.orValue(dyn(null)) != '' ?
        (object.?spec.?volumeAttributesClassName.orValue(null) != null ? (variables.holds11 ? '\n' + variables.value5 :
        '') : '') : '') : ''
    - name: holds12
      expression: >-
        (object.?spec.?dataSourceRef.?namespace.orValue(null) != null ? object.spec.dataSourceRef.namespace : '') == ''
    - name: holds13
      expression: >-
        object.?spec.?dataSource.?apiGroup.orValue(dyn(null)) == object.?spec.?dataSourceRef.?apiGroup.orValue(dyn(null))
    - name: holds14
      expression: >-
        (object.?spec.?dataSource.?kind.orValue(null) != null ? object.spec.dataSource.kind : '') ==
        (object.?spec.?dataSourceRef.?kind.orValue(null) != null ? object.spec.dataSourceRef.kind : '')
    - name: holds15
      expression: >-
        (object.?spec.?dataSource.?name.orValue(null) != null ? object.spec.dataSource.name : '') ==
        (object.?spec.?dataSourceRef.?name.orValue(null) != null ? object.spec.dataSourceRef.name : '')
    - name: isSame
      expression: variables.holds13 && variables.holds14 && variables.holds15 && variables.holds12
    - name: holds16
      expression: "!variables.isSame"
    - name: holds17
      expression: object.?spec.?dataSource.orValue(null) != null && variables.holds16
    - name: holds18
      expression: >-
        (object.?spec.?dataSourceRef.?apiGroup.orValue(null) != null ? object.spec.dataSourceRef.apiGroup : '') == ''
    - name: holds19
      expression: >-
        (object.?spec.?dataSourceRef.?kind.orValue(null) != null ? object.spec.dataSourceRef.kind : '') == ''
    - name: holds20
      expression: "!variables.holds19"
    - name: holds21
      expression: >-
        variables.holds18 && variables.holds20 && object.?spec.?dataSourceRef.?kind.orValue(dyn(null)) !=
        'PersistentVolumeClaim'
    - name: value6
      expression: >-
        'has the kind "' + (object.?spec.?dataSourceRef.?kind.orValue(null) != null ? object.spec.dataSourceRef.kind :
        '') + '" but no apiGroup; set its group, or use PersistentVolumeClaim'
    - name: dnsSubdomainError
      expression: >-
        [object.?spec.?dataSourceRef.?apiGroup.orValue(null) != null ? object.spec.dataSourceRef.apiGroup :
        ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]
    - name: groupError
      expression: "variables.holds18 ? null : variables.dnsSubdomainError"
    - name: holds22
      expression: variables.groupError == null
    - name: holds23
      expression: "!variables.holds22"
    - name: value7
      expression: >-
        'has the apiGroup "' + (object.?spec.?dataSourceRef.?apiGroup.orValue(null) != null ?
        object.spec.dataSourceRef.apiGroup : '') + '", which ' + variables.groupError
    - name: value8
      expression: "variables.holds23 ? dyn(variables.value7) : null"
    - name: sourceError
      expression: "variables.holds21 ? variables.value6 : variables.value8"
    - name: error3
      expression: >-
        variables.holds17 ? 'differs from dataSource; keep only dataSourceRef' : variables.sourceError
    - name: holds24
      expression: variables.error3 == null
    - name: holds25
      expression: "!variables.holds24"
    - name: value9
      expression: "'spec.dataSourceRef ' + variables.error3"
    - name: denialsAtLine49
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?dataSourceRef.orValue(null) != null ? (variables.holds12 ?
        (variables.holds25 ? '\n' + variables.value9 : '') : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine26, variables.denialsAtLine7,
        variables.denialsAtLine9, variables.denialsAtLine34, variables.denialsAtLine36, variables.denialsAtLine57,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine49].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-volume-claim
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-volume-claim
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-volume-claim
  validationActions:
    - Deny
    - Audit
