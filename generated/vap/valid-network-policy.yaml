# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-network-policy
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A NetworkPolicy has valid selectors, peers, address blocks and ports.
    source: policies-src/validation/valid-network-policy/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - networking.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - networkpolicies
  variables:
    - name: labelErrors
      expression: >-
        [[object.?spec.?podSelector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key,
        [[object.?spec.?podSelector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
        [[object.?spec.?podSelector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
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
        object.?spec.orValue(null) != null ? variables.errors.map(error, '\n' + ('spec.podSelector ' + error)).join() :
        ''
    - name: value
      expression: "(object.?spec.?policyTypes.orValue(null) != null ? object.spec.policyTypes : []).size()"
    - name: holds
      expression: 2 < variables.value
    - name: denialsAtLine27
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds ? '\n' + 'spec.policyTypes has more than two items; list
        Ingress and Egress once each' : '') : ''
    - name: items2
      expression: >-
        dyn([object.?spec.?ingress.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(index,
        item, {'path': dyn('spec.ingress[' + string(int(index)) + ']'), 'ports': item.?ports.orValue(null) != null ?
        item.ports : [], 'side': dyn('from'), 'peers': item.?from.orValue(null) != null ? item.from : []}))
    - name: items3
      expression: >-
        dyn([object.?spec.?egress.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(index,
        item, {'path': dyn('spec.egress[' + string(int(index)) + ']'), 'ports': item.?ports.orValue(null) != null ?
        item.ports : [], 'side': dyn('to'), 'peers': item.?to.orValue(null) != null ? item.to : []}))
    - name: rules
      expression: variables.items2 + variables.items3
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.ports.transformList(i, port,
        port.?port.orValue(null) != null ? [!(type(port.port) == string) ? (1 <= port.port && port.port <= 65535 ?
        dyn(null) : 'is not a port number; use 1 to 65535') : port.port.matches(r'^\d+$') ? 'is a string, so it is read
        as a port\'s name; remove the quotes' : port.port.size() + port.port.findAll(r'[\x{10000}-\x{10FFFF}]').size()
        <= 15 && port.port.matches('^[0-9a-z]+(?:-[0-9a-z]+)*$') && port.port.matches('[a-z]') ? dyn(null) : 'is not a
        port name; use 1 to 15 lower-case letters, digits and single inner "-", with at least one letter'].map(error,
        error != null ? '\n' + (rule.path + '.ports[' + string(int(i)) + ']' + '.port ' + (type(port.port) == string ?
        '"' + port.port + '"' : [string(double(port.port) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' ' + error) : '')[0] : '').join()).join() : ''
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.ports.transformList(i, port,
        port.?endPort.orValue(null) != null ? [port.?port.orValue(null) == null || type(port.port) == string ? 'ends a
        range that has no start; set port to a number' : port.endPort < port.port ? 'is below the port, ' +
        [string(double(port.port) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0] + '; swap
        them' : 1 <= port.endPort && port.endPort <= 65535 ? dyn(null) : 'is not a port number; use 1 to
        65535'].map(error, error != null ? '\n' + (rule.path + '.ports[' + string(int(i)) + ']' + '.endPort ' +
        string(int(port.endPort)) + ' ' + error) : '')[0] : '').join()).join() : ''
    - name: denialsAtLine572
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.peers.transformList(i, peer,
        [peer.?podSelector.orValue(dyn(null))].map(selector, [selector.?matchLabels.orValue(dyn(null))].map(labels,
        [(labels == null ? [] : labels.filter(key, labels[key] != null)).map(key, [[labels[key]].map(value,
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
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + (rule.path + '.' + rule.side
        + '[' + string(int(i)) + ']' + '.podSelector' + ' ' + error)).join()).join()).join() : ''
    - name: denialsAtLine573
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.peers.transformList(i, peer,
        [peer.?namespaceSelector.orValue(dyn(null))].map(selector,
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
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + (rule.path + '.' + rule.side
        + '[' + string(int(i)) + ']' + '.namespaceSelector' + ' ' + error)).join()).join()).join() : ''
    - name: denialsAtLine66
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.peers.transformList(i, peer,
        peer.?ipBlock.orValue(null) == null ? (!(peer.?podSelector.orValue(null) != null ||
        peer.?namespaceSelector.orValue(null) != null) ? '\n' + (rule.path + '.' + rule.side + '[' + string(int(i)) +
        ']' + ' is empty; set podSelector, namespaceSelector or ipBlock ({} selects everything)') : '') :
        '').join()).join() : ''
    - name: denialsAtLine71
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.peers.transformList(i, peer,
        peer.?ipBlock.orValue(null) != null ? (peer.?podSelector.orValue(null) != null ||
        peer.?namespaceSelector.orValue(null) != null ? '\n' + (rule.path + '.' + rule.side + '[' + string(int(i)) + ']'
        + ' has both an ipBlock and a selector; make them separate items') : '') : '').join()).join() : ''
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.peers.transformList(i, peer,
        peer.?ipBlock.orValue(null) != null ? ((peer.?ipBlock.?cidr.orValue(null) != null ? peer.ipBlock.cidr : '') !=
        '' ? [[peer.?ipBlock.?cidr.orValue(null) != null ? peer.ipBlock.cidr : ''].map(text,
        text.matches(r'^[^/]+/\d+$') && [text.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(text.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0] ? dyn(null) : 'is not a CIDR block; write one such
        as 10.1.0.0/16 or 2001:db8::/64')[0]].map(error, error != null ? '\n' + (rule.path + '.' + rule.side + '[' +
        string(int(i)) + ']' + '.ipBlock' + '.cidr "' + (peer.?ipBlock.?cidr.orValue(null) != null ? peer.ipBlock.cidr :
        '') + '" ' + error) : '')[0] : '') : '').join()).join() : ''
    - name: NIBBLES
      expression: >-
        ['0000', '0001', '0010', '0011', '0100', '0101', '0110', '0111', '1000', '1001', '1010', '1011', '1100', '1101',
        '1110', '1111']
    - name: denialsAtLine51
      expression: >-
        object.?spec.orValue(null) != null ? variables.rules.map(rule, rule.peers.transformList(i, peer,
        peer.?ipBlock.orValue(null) != null ? [peer.?ipBlock.?except.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, [[item != null ? item : ''].map(text, text.matches(r'^[^/]+/\d+$') &&
        [text.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(text.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0])[0] && [peer.?ipBlock.?cidr.orValue(null) != null
        ? peer.ipBlock.cidr : ''].map(text, text.matches(r'^[^/]+/\d+$') && [text.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(text.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0])[0] && ![item != null ? item : ''].map(inner,
        [peer.?ipBlock.?cidr.orValue(null) != null ? peer.ipBlock.cidr : ''].map(outer, outer.matches(r'^[^/]+/\d+$') &&
        [outer.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(outer.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0] &&
        (inner.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        inner.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        inner.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && inner.split(':').filter(group, group != '').size() + (inner.contains('.') ? 1 : 0) < 8 ||
        inner.matches(r'^[^/]+/\d+$') && [inner.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(inner.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0]) && [[inner.split('/')[0]].map(address,
        (address.contains(':') ? '' :
        '000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111') +
        [[[[address.split('::').map(half, half.split(':').map(group, group == '' ? '' : (group.contains('.') ?
        dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item2,
        item2))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item2, {start + index:
        dyn(item2)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, address.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given
        : '')[0]].map(value2, value + [128 - (value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) -
        (value2.size() + value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length /
        '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] : value)[0])[0]].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0,
        [[[[dyn(inner.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given :
        '128')[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0]].map(exact,
        exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ? int(exact) : exact == exact ?
        (exact < 0.0 ? -9007199254740991 : 9007199254740991) : 0)[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 :
        units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0])[0]].map(inner2,
        [[outer.split('/')[0]].map(address, (address.contains(':') ? '' :
        '000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111') +
        [[[[address.split('::').map(half, half.split(':').map(group, group == '' ? '' : (group.contains('.') ?
        dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item2,
        item2))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item2, {start + index:
        dyn(item2)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, address.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given
        : '')[0]].map(value2, value + [128 - (value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) -
        (value2.size() + value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length /
        '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] : value)[0])[0]].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0,
        [[[[dyn(outer.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given :
        '128')[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0]].map(exact,
        exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ? int(exact) : exact == exact ?
        (exact < 0.0 ? -9007199254740991 : 9007199254740991) : 0)[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 :
        units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0])[0]].map(outer2,
        inner2.startsWith(outer2) &&
        inner2.startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111')
        ==
        outer2.startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111'))[0])[0]
        && !(inner.matches(r'^[^/]+/\d+$') && [inner.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(inner.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0] &&
        (outer.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$') ||
        outer.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        outer.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && outer.split(':').filter(group, group != '').size() + (outer.contains('.') ? 1 : 0) < 8 ||
        outer.matches(r'^[^/]+/\d+$') && [outer.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(outer.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0]) && [[outer.split('/')[0]].map(address,
        (address.contains(':') ? '' :
        '000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111') +
        [[[[address.split('::').map(half, half.split(':').map(group, group == '' ? '' : (group.contains('.') ?
        dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item2,
        item2))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item2, {start + index:
        dyn(item2)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, address.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given
        : '')[0]].map(value2, value + [128 - (value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) -
        (value2.size() + value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length /
        '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] : value)[0])[0]].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0,
        [[[[dyn(outer.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given :
        '128')[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0]].map(exact,
        exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ? int(exact) : exact == exact ?
        (exact < 0.0 ? -9007199254740991 : 9007199254740991) : 0)[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 :
        units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0])[0]].map(inner2,
        [[inner.split('/')[0]].map(address, (address.contains(':') ? '' :
        '000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111') +
        [[[[address.split('::').map(half, half.split(':').map(group, group == '' ? '' : (group.contains('.') ?
        dyn([group.split('.').map(octet, [[[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] /
        16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        (double(int(exact)) > exact ? double(int(exact)) - 1.0 : double(int(exact))) : exact)[0],
        [[octet.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') :
        double(leading))[0])[0])[0]].map(dividend, dividend == dividend && dividend <= 9007199254740991.0 && dividend >=
        -9007199254740991.0 && double(int(dividend)) == dividend && 16.0 == 16.0 && 16.0 <= 9007199254740991.0 && 16.0
        >= -9007199254740991.0 && double(int(16.0)) == 16.0 && 16.0 != 0.0 ? double(int(dividend) % int(16.0)) :
        [[dividend / 16.0].map(exact, exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ?
        double(int(exact)) : exact)[0]].map(times, times == 0.0 ? dividend : dividend - 16.0 * times)[0])[0]].map(item2,
        item2))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item2, {start + index:
        dyn(item2)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]) :
        [[[[4 - (group.size() + group.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length
        / '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + group].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(units.size() + -4 < 0 ? 0 : units.size() +
        -4))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0].split('').map(digit, [digit.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        unsigned.matches('^0[xX]') ? [unsigned.substring(2).find('^[0-9a-fA-F]*')].map(leading, leading == '' ?
        double('NaN') : double('0x' + leading + 'p0'))[0] : [unsigned.find('^[0-9a-fA-F]*')].map(leading, leading == ''
        ? double('NaN') : double('0x' + leading + 'p0'))[0])[0])[0])).map(nibble, [(double(nibble) == double(nibble)) ?
        dyn(variables.NIBBLES)[?int(nibble)].orValue(dyn(null)) : null].map(given, given != null ? given :
        '')[0]).join('')).join(''))].map(items, [[dyn(items)[?0].orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, address.contains(':') ? [[dyn(items)[?1].orValue(dyn(null))].map(given, given != null ? given
        : '')[0]].map(value2, value + [128 - (value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size()) -
        (value2.size() + value2.findAll(r'[\x{10000}-\x{10FFFF}]').size())].map(length, length <= 0 ? '' : [length /
        '0'.size() + 1].map(length2,
        ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'].map(marks,
        length2 <= 0 ? '' : marks.replace('x', marks.substring(0, length2 / 101 + 1)).substring(0,
        length2))[0])[0].replace('x', '0').substring(0, length))[0] + value2)[0] : value)[0])[0]].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0,
        [[[[dyn(inner.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given :
        '128')[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0]].map(exact,
        exact == exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ? int(exact) : exact == exact ?
        (exact < 0.0 ? -9007199254740991 : 9007199254740991) : 0)[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0 :
        units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0])[0]].map(outer2,
        inner2.startsWith(outer2) &&
        inner2.startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111')
        ==
        outer2.startsWith('000000000000000000000000000000000000000000000000000000000000000000000000000000001111111111111111'))[0])[0]))[0])[0]
        ? 'is not a smaller block inside ' + (peer.?ipBlock.?cidr.orValue(null) != null ? peer.ipBlock.cidr : '') + ';
        narrow or remove it' : [item != null ? item : ''].map(text, text.matches(r'^[^/]+/\d+$') &&
        [text.split('/')[0]].map(address,
        (address.matches(r'^0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3})$')
        ||
        address.matches(r'^(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)(?::(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)){0,6})?::(?:(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+):){0,6}(?:(?:0*[1-9A-Fa-f][0-9A-Fa-f]{0,3}|0+)|0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.0*(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}))?$')
        && address.split(':').filter(group, group != '').size() + (address.contains('.') ? 1 : 0) < 8) &&
        [[[dyn(text.split('/'))[?1].orValue(dyn(null))].map(given, given != null ? given : '')[0].find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(left, [address.contains(':') ? 128 :
        32].map(right, left == left && dyn(left) <= right)[0])[0])[0] ? dyn(null) : 'is not a CIDR block; write one such
        as 10.1.0.0/16 or 2001:db8::/64')[0]].map(error, error != null ? '\n' + (rule.path + '.' + rule.side + '[' +
        string(int(i)) + ']' + '.ipBlock.except' + '[' + string(int(i2)) + '] "' + (item != null ? item : '') + '" ' +
        error) : '')[0]).join() : '').join()).join() : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine57, variables.denialsAtLine27,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine572, variables.denialsAtLine573,
        variables.denialsAtLine66, variables.denialsAtLine71, variables.denialsAtLine223,
        variables.denialsAtLine51].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-network-policy
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-network-policy
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-network-policy
  validationActions:
    - Deny
    - Audit
