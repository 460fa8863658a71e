# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-disruption-budget
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A PodDisruptionBudget has a valid selector, and one valid bound.
    source: policies-src/validation/valid-disruption-budget/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - policy
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - poddisruptionbudgets
  variables:
    - name: denialsAtLine21
      expression: >-
        object.?spec.?minAvailable.orValue(null) != null ? (object.?spec.?maxUnavailable.orValue(null) != null ? '\n' +
        'spec has both minAvailable and maxUnavailable; keep one' : '') : ''
    - name: error
      expression: >-
        type(object.spec.minAvailable) == string && [[!object.spec.minAvailable.matches(r'^\d+%$') ? dyn(null) : 'up' ==
        'up' ? [[object.spec.minAvailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.minAvailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(object.spec.minAvailable) == string) ? (object.spec.minAvailable < 0 ? dyn('is negative; use 0 or
        more') : null) : (!object.spec.minAvailable.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.minAvailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.minAvailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"'
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: formatValue
      expression: >-
        type(object.spec.minAvailable) == string ? '"' + object.spec.minAvailable + '"' :
        [string(double(object.spec.minAvailable) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]
    - name: value
      expression: "'spec.minAvailable ' + variables.formatValue + ' ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.?minAvailable.orValue(null) != null ? (variables.holds2 ? '\n' + variables.value : '') : ''
    - name: error2
      expression: >-
        type(object.spec.maxUnavailable) == string && [[!object.spec.maxUnavailable.matches(r'^\d+%$') ? dyn(null) :
        'up' == 'up' ? [[object.spec.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]].map(given, given !=
        null ? given : 0)[0]].map(right, right == right && 100 < right)[0] ? 'is more than all the Pods; use at most
        100%' : !(type(object.spec.maxUnavailable) == string) ? (object.spec.maxUnavailable < 0 ? dyn('is negative; use
        0 or more') : null) : (!object.spec.maxUnavailable.matches(r'^\d+%$') ? dyn(null) : 'up' == 'up' ?
        [[object.spec.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) < exact ? double(int(exact)) + 1.0 : double(int(exact))) : exact)[0] :
        [[object.spec.maxUnavailable.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] * 100.0 /
        100.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0]) != null ? dyn(null) :
        'is a string but not a percentage; write a bare number, or one such as "25%"'
    - name: holds3
      expression: variables.error2 == null
    - name: holds4
      expression: "!variables.holds3"
    - name: formatValue2
      expression: >-
        type(object.spec.maxUnavailable) == string ? '"' + object.spec.maxUnavailable + '"' :
        [string(double(object.spec.maxUnavailable) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]
    - name: value2
      expression: "'spec.maxUnavailable ' + variables.formatValue2 + ' ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        object.?spec.?maxUnavailable.orValue(null) != null ? (variables.holds4 ? '\n' + variables.value2 : '') : ''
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
      expression: variables.errors.map(error, '\n' + ('spec.selector ' + error)).join()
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine21 + variables.denialsAtLine22 +
        variables.denialsAtLine222 + variables.denialsAtLine57 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-disruption-budget
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-disruption-budget
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-disruption-budget
  validationActions:
    - Deny
    - Audit
