# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-workload
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A workload has a valid selector that matches its Pod template, and no negative counts.
    source: policies-src/validation/valid-workload/policy.ts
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
          - replicationcontrollers
      - apiGroups:
          - apps
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - daemonsets
          - deployments
          - replicasets
          - statefulsets
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: error
      expression: "object.spec.replicas < 0 ? dyn('is negative; use 0 or more') : null"
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: "'spec.replicas ' + string(int(object.spec.replicas)) + ' ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.?replicas.orValue(null) != null ? (variables.holds2 ? '\n' + variables.value : '') : ''
    - name: error2
      expression: "object.spec.minReadySeconds < 0 ? dyn('is negative; use 0 or more') : null"
    - name: holds3
      expression: variables.error2 == null
    - name: holds4
      expression: "!variables.holds3"
    - name: value2
      expression: >-
        'spec.minReadySeconds ' + string(int(object.spec.minReadySeconds)) + ' ' + variables.error2
    - name: denialsAtLine222
      expression: >-
        object.?spec.?minReadySeconds.orValue(null) != null ? (variables.holds4 ? '\n' + variables.value2 : '') : ''
    - name: denialsAtLine10
      expression: >-
        object.?spec.?template.orValue(null) == null ? '\n' + 'spec.template is missing; describe the Pods to run' : ''
    - name: value3
      expression: >-
        [object.?spec.?selector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].size()
    - name: value4
      expression: >-
        [object.?spec.?template.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].size()
    - name: value5
      expression: variables.value3 + variables.value4
    - name: holds5
      expression: variables.value5 == 0
    - name: denialsAtLine18
      expression: >-
        object.?spec.?template.orValue(null) != null ? (variables.holds5 ? '\n' + 'spec.selector is empty, and the Pod
        template has no labels to take its place; label the template' : '') : ''
    - name: selector
      expression: "object.?spec.?selector.orValue(null) != null ? object.spec.selector : {}"
    - name: value6
      expression: "dyn({'matchLabels': variables.selector})"
    - name: matchesSelector
      expression: >-
        !(variables.value6.matchLabels == null ? [] : variables.value6.matchLabels.filter(key,
        variables.value6.matchLabels[key] != null)).exists(key, (object.?spec.?template.?metadata.?labels.orValue(null)
        != null && object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(null) != null ?
        object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) : null) !=
        variables.value6.matchLabels[key])
    - name: holds6
      expression: "!variables.matchesSelector"
    - name: labelErrors
      expression: >-
        [[object.?spec.?selector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].map(key,
        [[object.?spec.?selector.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
    - name: denialsAtLine8
      expression: >-
        object.?spec.?template.orValue(null) != null ? (variables.holds6 ? variables.labelErrors.map(error, '\n' +
        ('spec.selector ' + error)).join() : '') : ''
    - name: value7
      expression: variables.labelErrors.size()
    - name: holds7
      expression: 0 < variables.value7
    - name: holds8
      expression: "!variables.holds7"
    - name: unequal
      expression: >-
        [object.?spec.?selector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key, key))[0].map(key,
        object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) !=
        object.?spec.?selector.orValue(dyn(null))[?key].orValue(dyn(null)), [key,
        object.?spec.?selector.orValue(dyn(null))[?key].orValue(dyn(null))])
    - name: unmatchedKeys
      expression: variables.unequal.map(item, item[0])
    - name: denialsAtLine19
      expression: >-
        object.?spec.?template.orValue(null) != null ? (variables.holds6 ? (variables.holds8 ?
        variables.unmatchedKeys.map(key, '\n' +
        [object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value, 'spec.selector
        does not match the Pod template, which has ' + (value == null ? 'no label "' + key + '"' : 'the label "' + key +
        ': ' + value + '"') + '; ' + (object.?spec.?selector.orValue(dyn(null))[?key].orValue(null) == null ||
        object.?spec.?selector.orValue(dyn(null))[?key].orValue(dyn(null)) == value ? 'make it meet the selector\'s
        expression' : 'give it "' + key + ': ' + object.?spec.?selector.orValue(dyn(null))[?key].orValue(dyn(null)) +
        '"') + ', or change the selector')[0]).join() : '') : '') : ''
    - name: value8
      expression: >-
        [object.?spec.?selector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].size()
    - name: value9
      expression: >-
        (object.?spec.?selector.?matchExpressions.orValue(null) != null ? object.spec.selector.matchExpressions :
        []).size()
    - name: value10
      expression: variables.value8 + variables.value9
    - name: isEmptySelector
      expression: variables.value10 == 0
    - name: denialsAtLine38
      expression: >-
        object.?spec.orValue(null) != null ? (variables.isEmptySelector ? '\n' + 'spec.selector is missing or empty;
        copy the Pod template\'s labels into its matchLabels' : '') : ''
    - name: labelErrors2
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
      expression: variables.labelErrors2 + variables.items
    - name: denialsAtLine82
      expression: >-
        object.?spec.orValue(null) != null ? variables.errors.map(error, '\n' + ('spec.selector ' + error)).join() : ''
    - name: value11
      expression: variables.errors.size()
    - name: holds9
      expression: 0 < variables.value11
    - name: holds10
      expression: "!variables.holds9"
    - name: unequal2
      expression: >-
        [object.?spec.?selector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [object.?spec.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) != value ? [[key, value]] :
        [])[0]).map(found, found.size() == 1, found[0])
    - name: items2
      expression: variables.unequal2.map(item, item[0])
    - name: unmet
      expression: >-
        [object.?spec.?selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(term, (term.?key.orValue(null) != null ? term.key : '') != '' && (term.?operator.orValue(null) !=
        null ? term.operator : '') != '' && ![{'matchExpressions': dyn([term != null ? term : {}])}].map(selector,
        !selector.matchExpressions.exists(requirement, ![[requirement.?key.orValue(null) != null ? requirement.key :
        ''].map(key, object.?spec.?template.?metadata.?labels.orValue(null) != null &&
        object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(null) != null ?
        object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) : null)[0]].map(value,
        value == null && (requirement.?operator.orValue(dyn(null)) == 'NotIn' ||
        requirement.?operator.orValue(dyn(null)) == 'DoesNotExist') || value != null &&
        (requirement.?operator.orValue(dyn(null)) == 'Exists' || (requirement.?operator.orValue(null) != null ?
        requirement.operator : '') == (value in (requirement.?values.orValue(null) != null ? requirement.values : []) ?
        'In' : 'NotIn')))[0]))[0], term != null ? term : {})
    - name: items3
      expression: "variables.unmet.map(item, item.?key.orValue(null) != null ? item.key : '')"
    - name: unmatchedKeys2
      expression: variables.items2 + variables.items3
    - name: denialsAtLine192
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds10 ? variables.unmatchedKeys2.map(key, '\n' +
        [object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [object.?spec.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value2, 'spec.selector
        does not match the Pod template, which has ' + (value == null ? 'no label "' + key + '"' : 'the label "' + key +
        ': ' + value + '"') + '; ' + (value2 == null || value2 == value ? 'make it meet the selector\'s expression' :
        'give it "' + key + ': ' + value2 + '"') + ', or change the selector')[0])[0]).join() : '') : ''
    - name: value12
      expression: >-
        [(type(object.spec.replicas) == string ? object.spec.replicas : type(object.spec.replicas) == map ? '[object
        Object]' : object.spec.replicas.map(item, item == null ? '' : type(item) == string ? item : type(item) == map ?
        '[object Object]' : item.map(item2, item2 == null ? '' : type(item2) == string ? item2 : type(item2) == map ?
        '[object Object]' : item2.map(item3, item3 == null ? '' : !(type(item3) == map) ? item3 : '[object
        Object]').join(',')).join(',')).join(',')).find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        numeral.matches(r'^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)$') ? [numeral.matches(r'[eE]\+?\d') ?
        [numeral.find(r'\d+$')].map(exponent, double(numeral.find('^[^eE]+')) * (double(exponent) > 308.0 ?
        double('Infinity') : double('1e' + exponent)))[0] : 0.0].map(estimate, estimate in [double('Infinity'),
        double('-Infinity')] ? estimate : double(numeral))[0] : numeral.matches('^0[xX][0-9a-fA-F]+$') ? double('0x' +
        numeral.substring(2) + 'p0') : numeral.matches('^0[oO][0-7]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 3))).sum())[0] : numeral.matches('^0[bB][01]+$') ? [numeral.substring(2)].map(digits,
        digits.split('').transformList(index, digit, double(digit) * double('0x1p' + string((digits.size() - index - 1)
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]
    - name: value13
      expression: "type(object.spec.replicas) == bool ? dyn(object.spec.replicas ? 1 : 0) : variables.value12"
    - name: value14
      expression: >-
        type(object.spec.replicas) == int || type(object.spec.replicas) == double ? object.spec.replicas :
        variables.value13
    - name: holds11
      expression: variables.value14 == variables.value14 && variables.value14 < 0
    - name: negativeError
      expression: "variables.holds11 ? dyn('is negative; use 0 or more') : null"
    - name: holds12
      expression: variables.negativeError == null
    - name: holds13
      expression: "!variables.holds12"
    - name: formatValue
      expression: >-
        type(object.spec.replicas) == string ? '"' + object.spec.replicas + '"' : type(object.spec.replicas) == bool ?
        string(object.spec.replicas) : type(object.spec.replicas) == map ? '[object Object]' :
        type(object.spec.replicas) == list ? object.spec.replicas.map(item, item == null ? '' : type(item) == bool ?
        string(item) : type(item) == map ? '[object Object]' : type(item) == list ? item.map(item2, item2 == null ? '' :
        type(item2) == bool ? string(item2) : type(item2) == map ? '[object Object]' : type(item2) == list ?
        item2.map(item3, item3 == null ? '' : type(item3) == bool ? string(item3) : type(item3) == map ? '[object
        Object]' : [string(double(item3) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).join(',') :
        [string(double(item2) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).join(',') : [string(double(item) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]).join(',') : [string(double(object.spec.replicas) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]
    - name: value15
      expression: "'spec.replicas ' + variables.formatValue + ' ' + variables.negativeError"
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?replicas.orValue(null) != null ? (variables.holds13 ? '\n' +
        variables.value15 : '') : '') : ''
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?minReadySeconds.orValue(null) != null ? (variables.holds4 ?
        '\n' + variables.value2 : '') : '') : ''
    - name: denialsAtLine225
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?replicas.orValue(null) != null ? (variables.holds2 ? '\n' +
        variables.value : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'ReplicationController' ? variables.denialsAtLine22 +
        variables.denialsAtLine222 + variables.denialsAtLine10 + variables.denialsAtLine18 + variables.denialsAtLine8 +
        variables.denialsAtLine19 : '') + (variables.kind == 'apps/DaemonSet' ? variables.denialsAtLine38 +
        variables.denialsAtLine82 + variables.denialsAtLine192 + variables.denialsAtLine223 + variables.denialsAtLine224
        : '') + (variables.kind == 'apps/Deployment' ? variables.denialsAtLine38 + variables.denialsAtLine82 +
        variables.denialsAtLine192 + variables.denialsAtLine225 + variables.denialsAtLine224 : '') + (variables.kind ==
        'apps/ReplicaSet' ? variables.denialsAtLine38 + variables.denialsAtLine82 + variables.denialsAtLine192 +
        variables.denialsAtLine225 + variables.denialsAtLine224 : '') + (variables.kind == 'apps/StatefulSet' ?
        variables.denialsAtLine38 + variables.denialsAtLine82 + variables.denialsAtLine192 + variables.denialsAtLine225
        + variables.denialsAtLine224 : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-workload
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-workload
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-workload
  validationActions:
    - Deny
    - Audit
