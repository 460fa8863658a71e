# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-admission-binding
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A ValidatingAdmissionPolicyBinding has a valid policy name, actions, parameter reference, rules and selectors.
    source: policies-src/validation/valid-admission-binding/policy.ts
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
          - validatingadmissionpolicybindings
  variables:
    - name: error
      expression: >-
        object.spec.policyName.size() + object.spec.policyName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        object.spec.policyName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: "'spec.policyName \"' + object.spec.policyName + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?policyName.orValue(dyn(null)) != '' ?
        (object.?spec.?policyName.orValue(null) != null ? (variables.holds2 ? '\n' + variables.value : '') : '') : '') :
        ''
    - name: validationActions
      expression: "object.?spec.?validationActions.orValue(null) != null ? object.spec.validationActions : []"
    - name: holds3
      expression: >-
        'Deny' in (object.?spec.?validationActions.orValue(null) != null ? object.spec.validationActions : [])
    - name: denialsAtLine75
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?validationActions.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, Action,
        [[dyn([object.?spec.?validationActions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Action2, (Action2 != null ? Action2 : '') ==
        [variables.validationActions[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? 'is there twice; remove one' :
        Action == 'Warn' && variables.holds3 ? dyn('cannot go with "Deny"; remove one of them') : null].map(error, error
        != null ? '\n' + ('spec.validationActions[' + string(int(i)) + '] "' + (Action != null ? Action : '') + '" ' +
        error) : '')[0]).join() : ''
    - name: labelErrors
      expression: >-
        [[object.?spec.?matchResources.?namespaceSelector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ?
        [] : holder.map(key, key))[0].map(key,
        [[object.?spec.?matchResources.?namespaceSelector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
        [[object.?spec.?matchResources.?namespaceSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null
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
    - name: errors
      expression: variables.labelErrors + variables.items
    - name: denialsAtLine57
      expression: >-
        object.?spec.orValue(null) != null ? variables.errors.map(error, '\n' + ('spec.matchResources.namespaceSelector
        ' + error)).join() : ''
    - name: labelErrors2
      expression: >-
        [[object.?spec.?matchResources.?objectSelector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].map(key,
        [[object.?spec.?matchResources.?objectSelector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
        [[object.?spec.?matchResources.?objectSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(Expression, (Expression.?key.orValue(null) != null ? Expression.key : '') != '' ?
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
        object.?spec.orValue(null) != null ? variables.errors2.map(error, '\n' + ('spec.matchResources.objectSelector '
        + error)).join() : ''
    - name: RULE_LISTS
      expression: "['operations', 'apiGroups', 'apiVersions', 'resources']"
    - name: denialsAtLine14
      expression: >-
        object.?spec.orValue(null) != null ? ['resourceRules', 'excludeResourceRules'].map(field,
        [object.?spec.?matchResources[?field].orValue(dyn(null))].map(given, given != null ? given :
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
        ''))[?0].orValue(dyn(null))].map(wildcard, wildcard != null ? '\n' + ('spec.matchResources.' + field + '[' +
        string(int(i)) + ']' + ' has "' + wildcard + '" in ' + field2 + ' beside entries that it covers; remove it or
        them') : '')[0]).join()).join()).join() : ''
    - name: denialsAtLine16
      expression: >-
        object.?spec.orValue(null) != null ? ['resourceRules', 'excludeResourceRules'].map(field,
        [object.?spec.?matchResources[?field].orValue(dyn(null))].map(given, given != null ? given :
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
        (field2 == 'apiVersions' || field2 == 'resources' ? '\n' + ('spec.matchResources.' + field + '[' +
        string(int(i)) + ']' + ' has an empty entry in ' + field2 + '; remove it') : '') : '') :
        '').join()).join()).join() : ''
    - name: denialsAtLine752
      expression: >-
        object.?spec.orValue(null) != null ? ['resourceRules', 'excludeResourceRules'].map(field,
        [object.?spec.?matchResources[?field].orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, [item.?resourceNames.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Name, [[item.?resourceNames.orValue(null) != null ? item.resourceNames : []].map(items,
        [dyn(items.transformList(i3, item2, item2 == [items[?int(i2)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0], i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is there
        twice; remove one' : [Name != null ? Name : ''].map(text, text != '.' && text != '..' && !text.matches('[%/]') ?
        dyn(null) : 'cannot be part of a URL; use a name without "/" or "%", other than "." and ".."')[0]].map(error,
        error != null ? '\n' + ('spec.matchResources.' + field + '[' + string(int(i)) + ']' + '.resourceNames' + '[' +
        string(int(i2)) + '] "' + (Name != null ? Name : '') + '" ' + error) : '')[0]).join()).join()).join() : ''
    - name: holds4
      expression: >-
        (object.?spec.?paramRef.?name.orValue(null) != null ? object.spec.paramRef.name : '') == ''
    - name: holds5
      expression: "!variables.holds4"
    - name: denialsAtLine32
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?paramRef.orValue(null) != null ? (variables.holds5 ?
        (object.?spec.?paramRef.?selector.orValue(null) != null ? '\n' + 'spec.paramRef sets name and selector; keep
        only one' : '') : '') : '') : ''
    - name: denialsAtLine33
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?paramRef.orValue(null) != null ? (variables.holds4 ?
        (object.?spec.?paramRef.?selector.orValue(null) == null ? '\n' + 'spec.paramRef needs one of name, selector; add
        one' : '') : '') : '') : ''
    - name: error2
      expression: >-
        object.spec.paramRef.name != '.' && object.spec.paramRef.name != '..' &&
        !object.spec.paramRef.name.matches('[%/]') ? dyn(null) : 'cannot be part of a URL; use a name without "/" or
        "%", other than "." and ".."'
    - name: holds6
      expression: variables.error2 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: value2
      expression: "'spec.paramRef.name \"' + object.spec.paramRef.name + '\" ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?paramRef.orValue(null) != null ?
        (object.?spec.?paramRef.?name.orValue(dyn(null)) != '' ? (object.?spec.?paramRef.?name.orValue(null) != null ?
        (variables.holds7 ? '\n' + variables.value2 : '') : '') : '') : '') : ''
    - name: labelErrors3
      expression: >-
        [[object.?spec.?paramRef.?selector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].map(key,
        [[object.?spec.?paramRef.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
    - name: items3
      expression: >-
        [[object.?spec.?paramRef.?selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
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
    - name: errors3
      expression: variables.labelErrors3 + variables.items3
    - name: denialsAtLine573
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?paramRef.orValue(null) != null ?
        variables.errors3.map(error, '\n' + ('spec.paramRef.selector ' + error)).join() : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine22, variables.denialsAtLine75,
        variables.denialsAtLine57, variables.denialsAtLine572, variables.denialsAtLine14, variables.denialsAtLine16,
        variables.denialsAtLine752, variables.denialsAtLine32, variables.denialsAtLine33, variables.denialsAtLine222,
        variables.denialsAtLine573].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-admission-binding
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-admission-binding
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-admission-binding
  validationActions:
    - Deny
    - Audit
