# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-stateful-set
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A StatefulSet has valid Pod names, and a valid Service name, update strategy, retention policy and claim templates.
    source: policies-src/validation/valid-stateful-set/policy.ts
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
          - UPDATE
        resources:
          - statefulsets
  variables:
    - name: denialsAtLine29
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?updateStrategy.?type.orValue(dyn(null)) == 'OnDelete' ?
        (object.?spec.?updateStrategy.?rollingUpdate.orValue(null) != null ? '\n' + 'spec.updateStrategy.rollingUpdate
        cannot be set when the type is OnDelete; remove it' : '') : '') : ''
    - name: error
      expression: >-
        object.spec.updateStrategy.rollingUpdate.partition < 0 ? dyn('is negative; use 0 or more') : null
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: >-
        'spec.updateStrategy.rollingUpdate.partition ' + string(int(object.spec.updateStrategy.rollingUpdate.partition))
        + ' ' + variables.error
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?updateStrategy.?rollingUpdate.?partition.orValue(null) !=
        null ? (variables.holds2 ? '\n' + variables.value : '') : '') : ''
    - name: error2
      expression: "object.spec.ordinals.start < 0 ? dyn('is negative; use 0 or more') : null"
    - name: holds3
      expression: variables.error2 == null
    - name: holds4
      expression: "!variables.holds3"
    - name: value2
      expression: "'spec.ordinals.start ' + string(int(object.spec.ordinals.start)) + ' ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?ordinals.?start.orValue(null) != null ? (variables.holds4 ?
        '\n' + variables.value2 : '') : '') : ''
    - name: choices
      expression: "['Retain', 'Delete']"
    - name: holds5
      expression: object.spec.persistentVolumeClaimRetentionPolicy.whenDeleted in variables.choices
    - name: error3
      expression: "variables.holds5 ? dyn(null) : 'is not supported; use one of Retain, Delete'"
    - name: holds6
      expression: variables.error3 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: value3
      expression: >-
        'spec.persistentVolumeClaimRetentionPolicy.whenDeleted "' +
        object.spec.persistentVolumeClaimRetentionPolicy.whenDeleted + '" ' + variables.error3
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ?
        (object.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue(dyn(null)) != '' ?
        (object.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue(null) != null ? (variables.holds7 ?
        '\n' + variables.value3 : '') : '') : '') : ''
    - name: holds8
      expression: object.spec.persistentVolumeClaimRetentionPolicy.whenScaled in variables.choices
    - name: error4
      expression: "variables.holds8 ? dyn(null) : 'is not supported; use one of Retain, Delete'"
    - name: holds9
      expression: variables.error4 == null
    - name: holds10
      expression: "!variables.holds9"
    - name: value4
      expression: >-
        'spec.persistentVolumeClaimRetentionPolicy.whenScaled "' +
        object.spec.persistentVolumeClaimRetentionPolicy.whenScaled + '" ' + variables.error4
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ?
        (object.?spec.?persistentVolumeClaimRetentionPolicy.?whenScaled.orValue(dyn(null)) != '' ?
        (object.?spec.?persistentVolumeClaimRetentionPolicy.?whenScaled.orValue(null) != null ? (variables.holds10 ?
        '\n' + variables.value4 : '') : '') : '') : ''
    - name: holds11
      expression: "0 < (object.?spec.?replicas.orValue(null) != null ? object.spec.replicas : 1)"
    - name: holds12
      expression: "(object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') != ''"
    - name: holds13
      expression: >-
        variables.holds12 || (object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : '')
        == ''
    - name: value5
      expression: >-
        [[[object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : ''].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0, units.size() < 58 ? units.size() :
        58))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value6
      expression: variables.value5 + 'xxxxx'
    - name: finalName
      expression: >-
        variables.holds13 ? (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') : variables.value6
    - name: value7
      expression: variables.finalName.size() + variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds14
      expression: variables.value7 <= 63
    - name: value8
      expression: >-
        int(object.?spec.?ordinals.?start.orValue(null) != null ? object.spec.ordinals.start : 0) +
        int(object.?spec.?replicas.orValue(null) != null ? object.spec.replicas : 1)
    - name: value9
      expression: variables.value8 - 1
    - name: value10
      expression: string(variables.value9)
    - name: podName
      expression: variables.finalName + '-' + variables.value10
    - name: value11
      expression: variables.podName.size() + variables.podName.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds15
      expression: 63 < variables.value11
    - name: holds16
      expression: variables.holds11 && variables.holds14 && variables.holds15
    - name: overlongPodName
      expression: "variables.holds16 ? dyn(variables.podName) : null"
    - name: holds17
      expression: variables.overlongPodName == null
    - name: holds18
      expression: "!variables.holds17"
    - name: holds19
      expression: "0 < (oldObject.?spec.?replicas.orValue(null) != null ? oldObject.spec.replicas : 1)"
    - name: holds20
      expression: "(oldObject.?metadata.?name.orValue(null) != null ? oldObject.metadata.name : '') != ''"
    - name: holds21
      expression: >-
        variables.holds20 || (oldObject.?metadata.?generateName.orValue(null) != null ? oldObject.metadata.generateName
        : '') == ''
    - name: value12
      expression: >-
        [[[oldObject.?metadata.?generateName.orValue(null) != null ? oldObject.metadata.generateName : ''].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0, units.size() < 58 ? units.size() :
        58))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value13
      expression: variables.value12 + 'xxxxx'
    - name: finalName2
      expression: >-
        variables.holds21 ? (oldObject.?metadata.?name.orValue(null) != null ? oldObject.metadata.name : '') :
        variables.value13
    - name: value14
      expression: >-
        variables.finalName2.size() + variables.finalName2.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds22
      expression: variables.value14 <= 63
    - name: value15
      expression: >-
        int(oldObject.?spec.?ordinals.?start.orValue(null) != null ? oldObject.spec.ordinals.start : 0) +
        int(oldObject.?spec.?replicas.orValue(null) != null ? oldObject.spec.replicas : 1)
    - name: value16
      expression: variables.value15 - 1
    - name: value17
      expression: string(variables.value16)
    - name: podName2
      expression: variables.finalName2 + '-' + variables.value17
    - name: value18
      expression: variables.podName2.size() + variables.podName2.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds23
      expression: 63 < variables.value18
    - name: holds24
      expression: variables.holds19 && variables.holds22 && variables.holds23
    - name: overlongPodName2
      expression: "variables.holds24 ? dyn(variables.podName2) : null"
    - name: holds25
      expression: variables.overlongPodName2 == null
    - name: holds26
      expression: oldObject == null || variables.holds25
    - name: value19
      expression: >-
        'metadata.name gives the last Pod the name "' + variables.overlongPodName + '", which is over 63 characters, so
        that Pod will be refused; use a name of at most 52'
    - name: denialsAtLine43
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds18 ? (variables.holds26 ? '\n' + variables.value19 : '') :
        '') : ''
    - name: error5
      expression: >-
        object.spec.serviceName.size() + object.spec.serviceName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.spec.serviceName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1
        to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds27
      expression: variables.error5 == null
    - name: holds28
      expression: "!variables.holds27"
    - name: value20
      expression: "'spec.serviceName \"' + object.spec.serviceName + '\" ' + variables.error5"
    - name: denialsAtLine225
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        (object.?spec.?serviceName.orValue(dyn(null)) != '' ? (object.?spec.?serviceName.orValue(null) != null ?
        (variables.holds28 ? '\n' + variables.value20 : '') : '') : '') : '') : ''
    - name: denialsAtLine57
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, (Template.?metadata.?name.orValue(null) != null ? Template.metadata.name : '')
        == '' ? '\n' + ('spec.volumeClaimTemplates[' + string(int(i)) + ']' + '.metadata.name is missing; give it the
        name that the containers mount') : '').join() : '') : ''
    - name: denialsAtLine226
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?metadata.?name.orValue(dyn(null)) != '' ?
        (Template.?metadata.?name.orValue(null) != null ? [Template.metadata.name.size() +
        Template.metadata.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        Template.metadata.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1
        to 63 lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.volumeClaimTemplates[' + string(int(i)) + ']' + '.metadata' + '.name "' + Template.metadata.name + '" ' +
        error) : '')[0] : '') : '').join() : '') : ''
    - name: denialsAtLine7
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        ((Template.?spec.?accessModes.orValue(null) != null ? Template.spec.accessModes : []).size() == 0 ? '\n' +
        ('spec.volumeClaimTemplates[' + string(int(i)) + ']' + '.spec' + '.accessModes lists none; add one, such as
        ReadWriteOnce') : '') : '').join() : '') : ''
    - name: denialsAtLine9
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        ((Template.?spec.?accessModes.orValue(null) != null ? Template.spec.accessModes : []).size() != 0 ?
        ('ReadWriteOncePod' in (Template.?spec.?accessModes.orValue(null) != null ? Template.spec.accessModes : []) ?
        ([Template.?spec.?accessModes.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(mode, mode !=
        'ReadWriteOncePod') ? '\n' + ('spec.volumeClaimTemplates[' + string(int(i)) + ']' + '.spec' + '.accessModes has
        ReadWriteOncePod beside another mode; keep one of them') : '') : '') : '') : '').join() : '') : ''
    - name: denialsAtLine34
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        (Template.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(null) == null ? '\n' +
        ('spec.volumeClaimTemplates[' + string(int(i)) + ']' + '.spec' + '.resources.requests' + '.storage is missing;
        set it to a size, such as 1Gi') : '') : '').join() : '') : ''
    - name: denialsAtLine36
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        [Template.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(dyn(null))].map(storage, storage !=
        null ? ([[[string(storage).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 1)[0] <= 0 ? '\n' + ('spec.volumeClaimTemplates[' + string(int(i)) + ']' + '.spec' +
        '.resources.requests' + '.storage is ' + (type(storage) == string ? storage : [string(double(storage) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + '; use a size above zero') : '') : '')[0] :
        '').join() : '') : ''
    - name: denialsAtLine572
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        [Template.?spec.?selector.orValue(dyn(null))].map(selector,
        [selector.?matchLabels.orValue(dyn(null))].map(labels, [(labels == null ? [] : labels.filter(key, labels[key] !=
        null)).map(key, [[labels[key]].map(value,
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
        0).transformList(position, unused, placed[position]))[0])[0])[0] +
        [[selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(Expression,
        (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ? ((Expression.?operator.orValue(null) !=
        null ? Expression.operator : '') != '' ? [[Expression.?key.orValue(null) != null ? Expression.key : ''].map(key,
        [[dyn([Expression.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(value, [value !=
        null ? value : ''].map(text, text == '' || text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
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
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + ('spec.volumeClaimTemplates['
        + string(int(i)) + ']' + '.spec' + '.selector' + ' ' + error)).join() : '').join() : '') : ''
    - name: denialsAtLine227
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        (Template.?spec.?storageClassName.orValue(dyn(null)) != '' ? (Template.?spec.?storageClassName.orValue(null) !=
        null ? [Template.spec.storageClassName.size() +
        Template.spec.storageClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        Template.spec.storageClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.volumeClaimTemplates[' +
        string(int(i)) + ']' + '.spec' + '.storageClassName "' + Template.spec.storageClassName + '" ' + error) : '')[0]
        : '') : '') : '').join() : '') : ''
    - name: denialsAtLine228
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        (Template.?spec.?volumeAttributesClassName.orValue(dyn(null)) != '' ?
        (Template.?spec.?volumeAttributesClassName.orValue(null) != null ?
        [Template.spec.volumeAttributesClassName.size() +
        Template.spec.volumeAttributesClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        Template.spec.volumeAttributesClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.volumeClaimTemplates[' +
        string(int(i)) + ']' + '.spec' + '.volumeAttributesClassName "' + Template.spec.volumeAttributesClassName + '" '
        + error) : '')[0] : '') : '') : '').join() : '') : ''
    - name: denialsAtLine49
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) != null ?
        ((Template.?spec.?dataSourceRef.orValue(null) != null ? Template.spec.dataSourceRef :
        Template.?spec.?dataSource.orValue(dyn(null))) != null ? [Template.?spec.?dataSource.orValue(null) != null &&
        ![Template.?spec.?dataSourceRef.orValue(null) != null ? Template.spec.dataSourceRef :
        Template.?spec.?dataSource.orValue(dyn(null))].map(b, Template.spec.dataSource.?apiGroup.orValue(dyn(null)) ==
        b.?apiGroup.orValue(dyn(null)) && (Template.spec.dataSource.?kind.orValue(null) != null ?
        Template.spec.dataSource.kind : '') == (b.?kind.orValue(null) != null ? b.kind : '') &&
        (Template.spec.dataSource.?name.orValue(null) != null ? Template.spec.dataSource.name : '') ==
        (b.?name.orValue(null) != null ? b.name : '') && (b.?namespace.orValue(null) != null ? b.namespace : '') ==
        '')[0] ? 'differs from dataSource; keep only dataSourceRef' : [Template.?spec.?dataSourceRef.orValue(null) !=
        null ? Template.spec.dataSourceRef : Template.?spec.?dataSource.orValue(dyn(null))].map(value,
        (value.?apiGroup.orValue(null) != null ? value.apiGroup : '') == '' && (value.?kind.orValue(null) != null ?
        value.kind : '') != '' && value.?kind.orValue(dyn(null)) != 'PersistentVolumeClaim' ? 'has the kind "' +
        (value.?kind.orValue(null) != null ? value.kind : '') + '" but no apiGroup; set its group, or use
        PersistentVolumeClaim' : [(value.?apiGroup.orValue(null) != null ? value.apiGroup : '') == '' ? null :
        [value.?apiGroup.orValue(null) != null ? value.apiGroup : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(groupError, groupError != null ? 'has the apiGroup "' + (value.?apiGroup.orValue(null) !=
        null ? value.apiGroup : '') + '", which ' + groupError : [(value.?namespace.orValue(null) != null ?
        value.namespace : '') == '' ? null : [value.?namespace.orValue(null) != null ? value.namespace : ''].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63 lower-case
        letters, digits and "-", with a letter or digit at each end')[0]].map(namespaceError, namespaceError == null ?
        dyn(null) : 'has the namespace "' + (value.?namespace.orValue(null) != null ? value.namespace : '') + '", which
        ' + namespaceError)[0])[0])[0]].map(error, error != null ? '\n' + ('spec.volumeClaimTemplates[' + string(int(i))
        + ']' + '.spec' + '.' + (Template.?spec.?dataSourceRef.orValue(null) != null ? 'dataSourceRef' : 'dataSource') +
        ' ' + error) : '')[0] : '') : '').join() : '') : ''
    - name: denialsAtLine60
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        [object.?spec.?volumeClaimTemplates.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, Template, Template.?spec.orValue(null) == null ? '\n' + ('spec.volumeClaimTemplates[' +
        string(int(i)) + ']' + '.spec is missing; add one with accessModes and resources.requests.storage') : '').join()
        : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine29, variables.denialsAtLine22,
        variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine224, variables.denialsAtLine43,
        variables.denialsAtLine225, variables.denialsAtLine57, variables.denialsAtLine226, variables.denialsAtLine7,
        variables.denialsAtLine9, variables.denialsAtLine34, variables.denialsAtLine36, variables.denialsAtLine572,
        variables.denialsAtLine227, variables.denialsAtLine228, variables.denialsAtLine49,
        variables.denialsAtLine60].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-stateful-set
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-stateful-set
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-stateful-set
  validationActions:
    - Deny
    - Audit
