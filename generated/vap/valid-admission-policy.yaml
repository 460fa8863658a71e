# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-admission-policy
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A ValidatingAdmissionPolicy has valid rules, selectors, conditions, variables, validations and annotations.
    source: policies-src/validation/valid-admission-policy/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - admissionregistration.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - validatingadmissionpolicies
  variables:
    - name: value
      expression: "(object.?spec.?validations.orValue(null) != null ? object.spec.validations : []).size()"
    - name: value2
      expression: >-
        (object.?spec.?auditAnnotations.orValue(null) != null ? object.spec.auditAnnotations : []).size()
    - name: value3
      expression: variables.value + variables.value2
    - name: holds
      expression: variables.value3 == 0
    - name: denialsAtLine34
      expression: >-
        variables.holds ? '\n' + 'spec has neither validations nor auditAnnotations; add at least one' : ''
    - name: value4
      expression: >-
        (object.?spec.?matchConstraints.?resourceRules.orValue(null) != null ?
        object.spec.matchConstraints.resourceRules : []).size()
    - name: holds2
      expression: variables.value4 == 0
    - name: denialsAtLine40
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?matchConstraints.orValue(null) != null ? (variables.holds2 ?
        '\n' + 'spec.matchConstraints has no resourceRules; add at least one' : '') : '') : ''
    - name: labelErrors
      expression: >-
        [[object.?spec.?matchConstraints.?namespaceSelector.?matchLabels.orValue(dyn(null))].map(holder, holder == null
        ? [] : holder.map(key, key))[0].map(key,
        [[object.?spec.?matchConstraints.?namespaceSelector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
        [[object.?spec.?matchConstraints.?namespaceSelector.?matchExpressions.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ?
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
        object.?spec.orValue(null) != null ? variables.errors.map(error, '\n' +
        ('spec.matchConstraints.namespaceSelector ' + error)).join() : ''
    - name: labelErrors2
      expression: >-
        [[object.?spec.?matchConstraints.?objectSelector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ?
        [] : holder.map(key, key))[0].map(key,
        [[object.?spec.?matchConstraints.?objectSelector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
    - name: items2
      expression: >-
        [[object.?spec.?matchConstraints.?objectSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null
        ? given : [])[0].map(Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ?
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
    - name: errors2
      expression: variables.labelErrors2 + variables.items2
    - name: denialsAtLine572
      expression: >-
        object.?spec.orValue(null) != null ? variables.errors2.map(error, '\n' + ('spec.matchConstraints.objectSelector
        ' + error)).join() : ''
    - name: RULE_LISTS
      expression: "['operations', 'apiGroups', 'apiVersions', 'resources']"
    - name: denialsAtLine14
      expression: >-
        object.?spec.orValue(null) != null ? ['resourceRules', 'excludeResourceRules'].map(field,
        [object.?spec.?matchConstraints[?field].orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, variables.RULE_LISTS.map(field2, [field2 == 'resources' ?
        [item[?field2].orValue(null) != null ? item[field2] : []].map(resources, '*/*' in resources && 1 <
        resources.size() ? '*/*' : '*' in resources && dyn(resources.transformList(index, unused,
        resources[resources.size() - 1 - index]).filter(each, each != '' && !each.contains('/')))[?0].orValue(dyn(null))
        != '*' ? '*' : dyn(resources.transformList(index, wildcard, [[int(index) + 1].map(at, at < 0 ? (resources.size()
        + at < 0 ? 0 : resources.size() + at) : resources.size() < at ? resources.size() : at)[0]].map(start,
        resources.transformList(index2, item2, index2 >= start, item2))[0].exists(later, wildcard.matches(r'^[^/]*/\*$')
        && later.startsWith([[wildcard.matches(r'[\x{10000}-\x{10FFFF}]') ? wildcard.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : wildcard].map(units, units.substring(0, units.size() + -1 < 0 ?
        0 : units.size() + -1))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]) || !wildcard.matches(r'^[^/]*/\*$') && wildcard.startsWith('*/')
        && [later.findAll('^[^/]*', 1)].map(matches, later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece,
        [piece, piece.substring(0, piece.size() - matches[index2].size()), matches[index2]]))[0].map(piece, piece[1] +
        '*').join('') + [[later.matches(r'[\x{10000}-\x{10FFFF}]') ? later.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : later].map(units, units.substring([[[later.findAll('^[^/]*', 1)].map(matches,
        later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece, [piece, piece.substring(0, piece.size() -
        matches[index2].size()), matches[index2]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0] == wildcard), wildcard))[?0].orValue(dyn(null)))[0] :
        dyn([item[?field2].orValue(dyn(null))].map(given, given != null ? given : [])[0].map(each, each == '*' && 1 <
        (item[?field2].orValue(null) != null ? item[field2] : []).size(), each != null ? each :
        ''))[?0].orValue(dyn(null))].map(wildcard, wildcard != null ? '\n' + ('spec.matchConstraints.' + field + '[' +
        string(int(i)) + ']' + ' has "' + wildcard + '" in ' + field2 + ' beside entries that it covers; remove it or
        them') : '')[0]).join()).join()).join() : ''
    - name: denialsAtLine16
      expression: >-
        object.?spec.orValue(null) != null ? ['resourceRules', 'excludeResourceRules'].map(field,
        [object.?spec.?matchConstraints[?field].orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, variables.RULE_LISTS.map(field2, (field2 == 'resources' ?
        [item[?field2].orValue(null) != null ? item[field2] : []].map(resources, '*/*' in resources && 1 <
        resources.size() ? '*/*' : '*' in resources && dyn(resources.transformList(index, unused,
        resources[resources.size() - 1 - index]).filter(each, each != '' && !each.contains('/')))[?0].orValue(dyn(null))
        != '*' ? '*' : dyn(resources.transformList(index, wildcard, [[int(index) + 1].map(at, at < 0 ? (resources.size()
        + at < 0 ? 0 : resources.size() + at) : resources.size() < at ? resources.size() : at)[0]].map(start,
        resources.transformList(index2, item2, index2 >= start, item2))[0].exists(later, wildcard.matches(r'^[^/]*/\*$')
        && later.startsWith([[wildcard.matches(r'[\x{10000}-\x{10FFFF}]') ? wildcard.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : wildcard].map(units, units.substring(0, units.size() + -1 < 0 ?
        0 : units.size() + -1))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]) || !wildcard.matches(r'^[^/]*/\*$') && wildcard.startsWith('*/')
        && [later.findAll('^[^/]*', 1)].map(matches, later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece,
        [piece, piece.substring(0, piece.size() - matches[index2].size()), matches[index2]]))[0].map(piece, piece[1] +
        '*').join('') + [[later.matches(r'[\x{10000}-\x{10FFFF}]') ? later.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : later].map(units, units.substring([[[later.findAll('^[^/]*', 1)].map(matches,
        later.findAll('(?s:.*?)(?:^[^/]*)', 1).transformList(index2, piece, [piece, piece.substring(0, piece.size() -
        matches[index2].size()), matches[index2]]))[0].map(piece, piece[0]).join('')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 : units.size()
        + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0] == wildcard), wildcard))[?0].orValue(dyn(null)))[0] :
        dyn([item[?field2].orValue(dyn(null))].map(given, given != null ? given : [])[0].map(each, each == '*' && 1 <
        (item[?field2].orValue(null) != null ? item[field2] : []).size(), each != null ? each :
        ''))[?0].orValue(dyn(null))) == null ? ('' in (item[?field2].orValue(null) != null ? item[field2] : []) ?
        (field2 == 'apiVersions' || field2 == 'resources' ? '\n' + ('spec.matchConstraints.' + field + '[' +
        string(int(i)) + ']' + ' has an empty entry in ' + field2 + '; remove it') : '') : '') :
        '').join()).join()).join() : ''
    - name: denialsAtLine75
      expression: >-
        object.?spec.orValue(null) != null ? ['resourceRules', 'excludeResourceRules'].map(field,
        [object.?spec.?matchConstraints[?field].orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, [item.?resourceNames.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Name, [[item.?resourceNames.orValue(null) != null ? item.resourceNames : []].map(items,
        [dyn(items.transformList(i3, item2, item2 == [items[?int(i2)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0], i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is there
        twice; remove one' : [Name != null ? Name : ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ?
        dyn(null) : 'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."')[0]].map(error,
        error != null ? '\n' + ('spec.matchConstraints.' + field + '[' + string(int(i)) + ']' + '.resourceNames' + '[' +
        string(int(i2)) + '] "' + (Name != null ? Name : '') + '" ' + error) : '')[0]).join()).join()).join() : ''
    - name: value5
      expression: >-
        (object.?spec.?matchConditions.orValue(null) != null ? object.spec.matchConditions : []).size()
    - name: holds3
      expression: 64 < variables.value5
    - name: value6
      expression: string(variables.value5)
    - name: value7
      expression: "'the policy has ' + variables.value6 + ' matchConditions; use at most 64'"
    - name: denialsAtLine142
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds3 ? '\n' + variables.value7 : '') : ''
    - name: matchConditions
      expression: "object.?spec.?matchConditions.orValue(null) != null ? object.spec.matchConditions : []"
    - name: denialsAtLine23
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?matchConditions.orValue(dyn(null))].map(given, given != null
        ? given : [])[0].transformList(i, Condition, [[Condition.?name.orValue(null) != null ? Condition.name :
        ''].map(name, [Condition.?expression.orValue(null) != null ? Condition.expression : ''].map(expression,
        [[[int(i)].map(at, at < 0 ? (variables.matchConditions.size() + at < 0 ? 0 : variables.matchConditions.size() +
        at) : variables.matchConditions.size() < at ? variables.matchConditions.size() : at)[0]].map(end,
        variables.matchConditions.transformList(index, item, index >= 0 && index < end, item))[0].exists(earlier,
        (earlier.?name.orValue(null) != null ? earlier.name : '') == (Condition.?name.orValue(null) != null ?
        Condition.name : ''))].map(isRepeated, name == '' ? null : isRepeated ? 'is there twice; rename one' :
        expression.matches(r'^[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+$') ? 'has a blank expression;
        write one in CEL' :
        name.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !name.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0])[0])[0]].map(error, error != null ? '\n' + ('match condition "' +
        (Condition.?name.orValue(null) != null ? Condition.name : '') + '" of the policy ' + error) : '')[0]).join() :
        ''
    - name: error
      expression: >-
        [object.spec.paramKind.apiVersion.contains('/') ? object.spec.paramKind.apiVersion.split('/')[0] :
        ''].map(group, (group == '' || group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        group.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')) &&
        [[object.spec.paramKind.apiVersion.findAll('^[^/]*/', 1)].map(matches,
        object.spec.paramKind.apiVersion.findAll('(?s:.*?)(?:^[^/]*/)', 1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[object.spec.paramKind.apiVersion.matches(r'[\x{10000}-\x{10FFFF}]') ?
        object.spec.paramKind.apiVersion.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() :
        object.spec.paramKind.apiVersion].map(units,
        units.substring([[[object.spec.paramKind.apiVersion.findAll('^[^/]*/', 1)].map(matches,
        object.spec.paramKind.apiVersion.findAll('(?s:.*?)(?:^[^/]*/)', 1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') &&
        text.matches('^[a-z]') ? dyn(null) : 'is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and "-",
        with a letter first and no "-" last')[0] == null ? dyn(null) : 'is not an API version; write one such as "v1" or
        "example.com/v1"')[0]
    - name: holds4
      expression: variables.error == null
    - name: holds5
      expression: "!variables.holds4"
    - name: value8
      expression: "'spec.paramKind.apiVersion \"' + object.spec.paramKind.apiVersion + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?paramKind.?apiVersion.orValue(dyn(null)) != '' ?
        (object.?spec.?paramKind.?apiVersion.orValue(null) != null ? (variables.holds5 ? '\n' + variables.value8 : '') :
        '') : '') : ''
    - name: error2
      expression: >-
        [object.spec.paramKind.kind.lowerAscii()].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size()
        <= 63 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') && text.matches('^[a-z]') ? dyn(null) : 'is not a
        DNS-1035 label; use 1 to 63 lower-case letters, digits and "-", with a letter first and no "-" last')[0] == null
        ? dyn(null) : 'is not a kind; write one such as "ConfigMap"'
    - name: holds6
      expression: variables.error2 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: value9
      expression: "'spec.paramKind.kind \"' + object.spec.paramKind.kind + '\" ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?paramKind.?kind.orValue(dyn(null)) != '' ?
        (object.?spec.?paramKind.?kind.orValue(null) != null ? (variables.holds7 ? '\n' + variables.value9 : '') : '') :
        '') : ''
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?variables.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, variable, (variable.?name.orValue(null) != null ? variable.name : '') != '' ?
        [(variable.?name.orValue(null) != null ? variable.name :
        '').matches('^(?:as|break|const|continue|else|false|for|function|if|import|in|let|loop|namespace|null|package|return|true|var|void|while)$')
        ? 'is a reserved word of CEL; choose another name' : (variable.?name.orValue(null) != null ? variable.name :
        '').matches(r'^[A-Z_a-z]\w*$') ? dyn(null) : 'is not a CEL identifier; use letters, digits and "_", with no
        digit first'].map(error, error != null ? '\n' + ('spec.variables[' + string(int(i)) + ']' + '.name "' +
        (variable.?name.orValue(null) != null ? variable.name : '') + '" ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine66
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?variables.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, variable, (variable.?expression.orValue(null) != null ? variable.expression :
        '').matches(r'^[\t-\r \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+$') ?
        '\n' + ('spec.variables[' + string(int(i)) + ']' + '.expression is blank; fill it in') : '').join() : ''
    - name: denialsAtLine662
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?validations.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, validation, ['expression', 'message', 'messageExpression'].map(key,
        (validation[?key].orValue(null) != null ? validation[key] : '').matches(r'^[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+$') ? '\n' +
        ('spec.validations[' + string(int(i)) + ']' + '.' + key + ' is blank; fill it in') : '').join()).join() : ''
    - name: denialsAtLine32
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?validations.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, validation, (validation.?message.orValue(null) != null ? validation.message :
        '').find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?').matches(r'[\n\r]') ? '\n' +
        ('spec.validations[' + string(int(i)) + ']' + '.message has a line break; write it on one line') : '').join() :
        ''
    - name: holds8
      expression: 20 < variables.value2
    - name: value10
      expression: string(variables.value2)
    - name: value11
      expression: "'spec.auditAnnotations has ' + variables.value10 + ' items; use at most 20'"
    - name: denialsAtLine63
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds8 ? '\n' + variables.value11 : '') : ''
    - name: values
      expression: >-
        [object.?spec.?auditAnnotations.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?key.orValue(null) != null ? item.key : '')
    - name: denialsAtLine18
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?auditAnnotations.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, Annotation,
        [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(value, value != '' &&
        [dyn(variables.values.transformList(i2, value2, value2 == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' +
        ('spec.auditAnnotations[' + string(int(i)) + '].key "' +
        [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used
        twice; change or remove one') : '').join() : ''
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?auditAnnotations.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, Annotation, (Annotation.?key.orValue(null) != null ? Annotation.key : '')
        != '' ? [[Annotation.?key.orValue(null) != null ? Annotation.key : ''].map(text, text == '' || text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$'))[0] ? dyn(null) : 'is not a valid key; use 1 to
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.auditAnnotations[' + string(int(i)) + ']' + '.key "' + (Annotation.?key.orValue(null) != null ?
        Annotation.key : '') + '" ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine663
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?auditAnnotations.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, Annotation, (Annotation.?valueExpression.orValue(null) != null ?
        Annotation.valueExpression : '').matches(r'^[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+$') ? '\n' +
        ('spec.auditAnnotations[' + string(int(i)) + ']' + '.valueExpression is blank; fill it in') : '').join() : ''
    - name: denialsAtLine51
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?auditAnnotations.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, Annotation, [[(Annotation.?valueExpression.orValue(null) != null ?
        Annotation.valueExpression : '').find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(text,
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
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0])[0]].map(theBytes, 5120 < theBytes ? '\n' +
        ('spec.auditAnnotations[' + string(int(i)) + ']' + '.valueExpression has ' + string(theBytes) + ' bytes, over
        the limit of 5120; move a part of it to a variable') : '')[0]).join() : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine34, variables.denialsAtLine40,
        variables.denialsAtLine57, variables.denialsAtLine572, variables.denialsAtLine14, variables.denialsAtLine16,
        variables.denialsAtLine75, variables.denialsAtLine142, variables.denialsAtLine23, variables.denialsAtLine22,
        variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine66, variables.denialsAtLine662,
        variables.denialsAtLine32, variables.denialsAtLine63, variables.denialsAtLine18, variables.denialsAtLine224,
        variables.denialsAtLine663, variables.denialsAtLine51].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-admission-policy
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-admission-policy
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-admission-policy
  validationActions:
    - Deny
    - Audit
