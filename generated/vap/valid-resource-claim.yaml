# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-resource-claim
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A ResourceClaim or its template has valid device requests, and constraints and configurations that refer to them.
    source: policies-src/validation/valid-resource-claim/policy.ts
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
          - resourceclaims
          - resourceclaimtemplates
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: length
      expression: >-
        (object.?spec.?devices.?requests.orValue(null) != null ? object.spec.devices.requests : []).size()
    - name: holds
      expression: 32 < variables.length
    - name: value
      expression: string(variables.length)
    - name: value2
      expression: "'spec.devices.requests has ' + variables.value + ' items; use at most 32'"
    - name: denialsAtLine63
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds ? '\n' + variables.value2 : '')
        : ''
    - name: values
      expression: >-
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?name.orValue(null) != null ? item.name : '')
    - name: denialsAtLine18
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(value, value != '' &&
        [dyn(variables.values.transformList(i2, value2, value2 == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' +
        ('spec.devices.requests[' + string(int(i)) + '].name "' +
        [dyn(variables.values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used
        twice; change or remove one') : '').join() : ''
    - name: denialsAtLine22
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?name.orValue(dyn(null)) != '' ? (theRequest.?name.orValue(null) != null ?
        [theRequest.name.size() + theRequest.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        theRequest.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.devices.requests[' + string(int(i)) + ']' + '.name "' + theRequest.name + '" ' + error) : '')[0] : '') :
        '').join() : ''
    - name: denialsAtLine19
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) == null ? (!(0 < (theRequest.?firstAvailable.orValue(null) != null
        ? theRequest.firstAvailable : []).size()) ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' + ' needs
        one of exactly, firstAvailable; add one') : '') : '').join() : ''
    - name: denialsAtLine21
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ? (0 < (theRequest.?firstAvailable.orValue(null) != null ?
        theRequest.firstAvailable : []).size() ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' + ' sets
        exactly and firstAvailable; keep only one') : '') : '').join() : ''
    - name: denialsAtLine222
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ? (theRequest.?exactly.?deviceClassName.orValue(dyn(null))
        != '' ? (theRequest.?exactly.?deviceClassName.orValue(null) != null ? [theRequest.exactly.deviceClassName.size()
        + theRequest.exactly.deviceClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        theRequest.exactly.deviceClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.devices.requests[' + string(int(i)) +
        ']' + '.exactly' + '.deviceClassName "' + theRequest.exactly.deviceClassName + '" ' + error) : '')[0] : '') :
        '') : '').join() : ''
    - name: denialsAtLine223
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ? (theRequest.?exactly.?count.orValue(dyn(null)) != 0 ?
        (theRequest.?exactly.?count.orValue(null) != null ? [theRequest.?exactly.?allocationMode.orValue(dyn(null)) ==
        'All' ? 'is set beside "allocationMode: All"; remove one of them' : theRequest.exactly.count < 1 ? dyn('is too
        small; use 1 or more') : null].map(error, error != null ? '\n' + ('spec.devices.requests[' + string(int(i)) +
        ']' + '.exactly' + '.count ' + string(int(theRequest.exactly.count)) + ' ' + error) : '')[0] : '') : '') :
        '').join() : ''
    - name: denialsAtLine632
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ? [(theRequest.?exactly.?selectors.orValue(null) != null ?
        theRequest.exactly.selectors : []).size()].map(length, 32 < length ? '\n' + ('spec.devices.requests[' +
        string(int(i)) + ']' + '.exactly' + '.selectors' + ' has ' + string(length) + ' items; use at most 32') : '')[0]
        : '').join() : ''
    - name: denialsAtLine14
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?selectors.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
        selector, selector.?cel.orValue(null) == null ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' +
        '.exactly' + '.selectors' + '[' + string(int(i2)) + '].cel is missing; add it, with an expression') : '').join()
        : '').join() : ''
    - name: denialsAtLine17
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?selectors.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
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
        ('spec.devices.requests[' + string(int(i)) + ']' + '.exactly' + '.selectors' + '[' + string(int(i2)) +
        '].cel.expression has ' + string(theBytes) + ' bytes, over the limit of 10240; split it among several
        selectors') : '')[0]).join() : '').join() : ''
    - name: denialsAtLine224
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, toleration, toleration.?key.orValue(dyn(null)) != '' ? (toleration.?key.orValue(null)
        != null ?
        [toleration.key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !toleration.key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits,
        "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' + '.exactly'
        + '.tolerations[' + string(int(i2)) + ']' + '.key "' + toleration.key + '" ' + error) : '')[0] : '') :
        '').join() : '').join() : ''
    - name: denialsAtLine225
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, toleration, toleration.?value.orValue(dyn(null)) != '' ?
        (toleration.?value.orValue(null) != null ? [toleration.?operator.orValue(dyn(null)) == 'Exists' ? 'is set beside
        "operator: Exists"; remove it, or use Equal' : toleration.value == '' || toleration.value.size() +
        toleration.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        toleration.value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value;
        use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null
        ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' + '.exactly' + '.tolerations[' + string(int(i2)) + ']'
        + '.value "' + toleration.value + '" ' + error) : '')[0] : '') : '').join() : '').join() : ''
    - name: denialsAtLine633
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, 8 < (theRequest.?firstAvailable.orValue(null) != null ? theRequest.firstAvailable : []).size() ?
        '\n' + ('spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable' + ' has ' +
        string((theRequest.?firstAvailable.orValue(null) != null ? theRequest.firstAvailable : []).size()) + ' items;
        use at most 8') : '').join() : ''
    - name: denialsAtLine182
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, [[theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].map(item2, item2.?name.orValue(null) != null ? item2.name : '')].map(values,
        dyn(values)[?int(i2)].orValue(dyn(null)) != '' && [dyn(values.transformList(i3, item2, item2 ==
        [dyn(values)[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2 ? '\n' + ('spec.devices.requests[' +
        string(int(i)) + ']' + '.firstAvailable' + '[' + string(int(i2)) + '].name "' +
        [dyn(values)[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used twice; change
        or remove one') : '')[0]).join()).join() : ''
    - name: denialsAtLine226
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, item.?name.orValue(dyn(null)) != '' ? (item.?name.orValue(null) != null ?
        [item.name.size() + item.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        item.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.name "' +
        item.name + '" ' + error) : '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine227
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, item.?deviceClassName.orValue(dyn(null)) != '' ?
        (item.?deviceClassName.orValue(null) != null ? [item.deviceClassName.size() +
        item.deviceClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        item.deviceClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.devices.requests[' + string(int(i)) +
        ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.deviceClassName "' + item.deviceClassName + '" ' + error) :
        '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine228
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, item.?count.orValue(dyn(null)) != 0 ? (item.?count.orValue(null) != null ?
        [item.?allocationMode.orValue(dyn(null)) == 'All' ? 'is set beside "allocationMode: All"; remove one of them' :
        item.count < 1 ? dyn('is too small; use 1 or more') : null].map(error, error != null ? '\n' +
        ('spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.count ' +
        string(int(item.count)) + ' ' + error) : '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine634
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, 32 < (item.?selectors.orValue(null) != null ? item.selectors : []).size() ? '\n'
        + ('spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.selectors' +
        ' has ' + string((item.?selectors.orValue(null) != null ? item.selectors : []).size()) + ' items; use at most
        32') : '').join()).join() : ''
    - name: denialsAtLine142
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, [item.?selectors.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, selector, selector.?cel.orValue(null) == null ? '\n' + ('spec.devices.requests[' +
        string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.selectors' + '[' + string(int(i3)) +
        '].cel is missing; add it, with an expression') : '').join()).join()).join() : ''
    - name: denialsAtLine172
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, [item.?selectors.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, selector, [[selector.?cel.?expression.orValue(null) != null ? selector.cel.expression :
        ''].map(text, [[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches, text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)',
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
        ('spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.selectors' +
        '[' + string(int(i3)) + '].cel.expression has ' + string(theBytes) + ' bytes, over the limit of 10240; split it
        among several selectors') : '')[0]).join()).join()).join() : ''
    - name: denialsAtLine229
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, [item.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, toleration, toleration.?key.orValue(dyn(null)) != '' ? (toleration.?key.orValue(null)
        != null ?
        [toleration.key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !toleration.key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits,
        "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' +
        '.firstAvailable[' + string(int(i2)) + ']' + '.tolerations[' + string(int(i3)) + ']' + '.key "' + toleration.key
        + '" ' + error) : '')[0] : '') : '').join()).join()).join() : ''
    - name: denialsAtLine2210
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, item, [item.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, toleration, toleration.?value.orValue(dyn(null)) != '' ?
        (toleration.?value.orValue(null) != null ? [toleration.?operator.orValue(dyn(null)) == 'Exists' ? 'is set beside
        "operator: Exists"; remove it, or use Equal' : toleration.value == '' || toleration.value.size() +
        toleration.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        toleration.value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value;
        use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null
        ? '\n' + ('spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' +
        '.tolerations[' + string(int(i3)) + ']' + '.value "' + toleration.value + '" ' + error) : '')[0] : '') :
        '').join()).join()).join() : ''
    - name: length2
      expression: >-
        (object.?spec.?devices.?constraints.orValue(null) != null ? object.spec.devices.constraints : []).size()
    - name: holds2
      expression: 32 < variables.length2
    - name: value3
      expression: string(variables.length2)
    - name: value4
      expression: "'spec.devices.constraints has ' + variables.value3 + ' items; use at most 32'"
    - name: denialsAtLine635
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds2 ? '\n' + variables.value4 :
        '') : ''
    - name: length3
      expression: >-
        (object.?spec.?devices.?config.orValue(null) != null ? object.spec.devices.config : []).size()
    - name: holds3
      expression: 32 < variables.length3
    - name: value5
      expression: string(variables.length3)
    - name: value6
      expression: "'spec.devices.config has ' + variables.value5 + ' items; use at most 32'"
    - name: denialsAtLine636
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds3 ? '\n' + variables.value6 :
        '') : ''
    - name: denialsAtLine31
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        item, item.?opaque.orValue(null) == null ? '\n' + ('spec.devices.config[' + string(int(i)) + '].opaque' + ' is
        missing; add it, with a driver and its parameters') : '').join() : ''
    - name: denialsAtLine2211
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        item, item.?opaque.?driver.orValue(dyn(null)) != '' ? (item.?opaque.?driver.orValue(null) != null ? [63 <
        item.opaque.driver.size() + item.opaque.driver.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at
        most 63 characters' : [item.opaque.driver.lowerAscii()].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('spec.devices.config[' + string(int(i)) + '].opaque' +
        '.driver "' + item.opaque.driver + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine35
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        item, item.?opaque.?parameters.orValue(null) != null ? (type(item.opaque.parameters) == string ||
        type(item.opaque.parameters) == bool || !(type(item.opaque.parameters) == list || type(item.opaque.parameters)
        == map) || !(type(item.opaque.parameters) == map) ? '\n' + ('spec.devices.config[' + string(int(i)) + '].opaque'
        + '.parameters is not an object; write them as keys and values') : '') : '').join() : ''
    - name: denialsAtLine637
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        item, 32 < (item.?requests.orValue(null) != null ? item.requests : []).size() ? '\n' + ('spec.devices.config[' +
        string(int(i)) + ']' + '.requests' + ' has ' + string((item.?requests.orValue(null) != null ? item.requests :
        []).size()) + ' items; use at most 32') : '').join() : ''
    - name: names
      expression: >-
        [[object.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(theRequest2,
        (dyn([theRequest2.?name.orValue(null) != null ? theRequest2.name : '']) +
        dyn([theRequest2.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(choice,
        (theRequest2.?name.orValue(null) != null ? theRequest2.name : '') + '/' + (choice.?name.orValue(null) != null ?
        choice.name : '')))).map(item2, item2))].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item2, {start + index: item2})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0]
    - name: denialsAtLine75
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        item, [item.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
        theRequest, [[item.?requests.orValue(null) != null ? item.requests : []].map(items, [dyn(items.transformList(i3,
        item2, item2 == [items[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is there twice; remove one' :
        (theRequest != null ? theRequest : '') in variables.names ? dyn(null) : 'is no request of this claim; name one,
        or a subrequest as "request/subrequest"'].map(error, error != null ? '\n' + ('spec.devices.config[' +
        string(int(i)) + ']' + '.requests' + '[' + string(int(i2)) + '] "' + (theRequest != null ? theRequest : '') + '"
        ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine638
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, 32 < (constraint.?requests.orValue(null) != null ? constraint.requests :
        []).size() ? '\n' + ('spec.devices.constraints[' + string(int(i)) + ']' + '.requests' + ' has ' +
        string((constraint.?requests.orValue(null) != null ? constraint.requests : []).size()) + ' items; use at most
        32') : '').join() : ''
    - name: denialsAtLine752
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, [constraint.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, theRequest, [[constraint.?requests.orValue(null) != null ? constraint.requests :
        []].map(items, [dyn(items.transformList(i3, item, item == [items[?int(i2)].orValue(dyn(null))].map(given, given
        != null ? given : '')[0], i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is
        there twice; remove one' : (theRequest != null ? theRequest : '') in variables.names ? dyn(null) : 'is no
        request of this claim; name one, or a subrequest as "request/subrequest"'].map(error, error != null ? '\n' +
        ('spec.devices.constraints[' + string(int(i)) + ']' + '.requests' + '[' + string(int(i2)) + '] "' + (theRequest
        != null ? theRequest : '') + '" ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine2212
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, constraint.?matchAttribute.orValue(null) != null ? [2 <
        constraint.matchAttribute.split('/').size() || [constraint.matchAttribute.split('/')[0]].map(text, 63 <
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at most 63 characters' :
        [text.lowerAscii()].map(text2, text2.size() + text2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text2.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0] == null && [[dyn(constraint.matchAttribute.split('/'))[?1].orValue(dyn(null))].map(given,
        given != null ? given : '')[0]].map(value, value.matches(r'^[A-Z_a-z]\w*$') && value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 32)[0] ? dyn(null) : 'is not an attribute\'s full name; write
        a domain, "/" and at most 32 letters, digits and "_", such as "gpu.example.com/model"'].map(error, error != null
        ? '\n' + ('spec.devices.constraints[' + string(int(i)) + ']' + '.matchAttribute "' + constraint.matchAttribute +
        '" ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine2213
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, constraint.?matchAttribute.orValue(null) == null ?
        (constraint.?distinctAttribute.orValue(null) != null ? [2 < constraint.distinctAttribute.split('/').size() ||
        [constraint.distinctAttribute.split('/')[0]].map(text, 63 < text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at most 63 characters' :
        [text.lowerAscii()].map(text2, text2.size() + text2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text2.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0] == null && [[dyn(constraint.distinctAttribute.split('/'))[?1].orValue(dyn(null))].map(given,
        given != null ? given : '')[0]].map(value, value.matches(r'^[A-Z_a-z]\w*$') && value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 32)[0] ? dyn(null) : 'is not an attribute\'s full name; write
        a domain, "/" and at most 32 letters, digits and "_", such as "gpu.example.com/model"'].map(error, error != null
        ? '\n' + ('spec.devices.constraints[' + string(int(i)) + ']' + '.distinctAttribute "' +
        constraint.distinctAttribute + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine32
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, constraint.?matchAttribute.orValue(null) == null ?
        (constraint.?distinctAttribute.orValue(null) == null ? '\n' + ('spec.devices.constraints[' + string(int(i)) +
        ']' + '.matchAttribute is missing; name the attribute that the devices must share') : '') : '').join() : ''
    - name: denialsAtLine12
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[object.?spec.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('spec.metadata.labels ' + error) : '')[0]).join() : ''
    - name: denialsAtLine192
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('spec.metadata.annotations has the key "' + key + '",
        which ' + error) : '')[0]).join() : ''
    - name: texts
      expression: >-
        [[object.?spec.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0].map(key, key +
        object.?spec.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null)))
    - name: value7
      expression: variables.texts.join('')
    - name: theBytes
      expression: >-
        [[variables.value7.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        variables.value7.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[variables.value7.matches(r'[\x{10000}-\x{10FFFF}]') ? variables.value7.split('').map(part, part < '\U00010000'
        ? part : part + '\ufffd').join() : variables.value7].map(units,
        units.substring([[[variables.value7.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches,
        variables.value7.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(beyondOneByte,
        [[beyondOneByte.findAll(r'[^\x{800}-\x{FFFF}]+', -1)].map(matches,
        beyondOneByte.findAll(r'(?s:.*?)(?:[^\x{800}-\x{FFFF}]+)', -1).transformList(index, piece, [piece,
        piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items,
        variables.value7.size() + variables.value7.findAll(r'[\x{10000}-\x{10FFFF}]').size() + (beyondOneByte.size() +
        beyondOneByte.findAll(r'[\x{10000}-\x{10FFFF}]').size()) + [items.map(piece, piece[1]).join('') +
        [[beyondOneByte.matches(r'[\x{10000}-\x{10FFFF}]') ? beyondOneByte.split('').map(part, part < '\U00010000' ?
        part : part + '\ufffd').join() : beyondOneByte].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0]
    - name: holds4
      expression: 262144 < variables.theBytes
    - name: value8
      expression: string(variables.theBytes)
    - name: value9
      expression: >-
        'spec.metadata.annotations hold ' + variables.value8 + ' bytes, over the limit of 262144; move large values to a
        ConfigMap'
    - name: denialsAtLine25
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds4 ? '\n' + variables.value9 :
        '') : ''
    - name: PLAIN_FIELDS
      expression: >-
        ['name', 'generateName', 'namespace', 'uid', 'resourceVersion', 'selfLink', 'creationTimestamp', 'generation']
    - name: items
      expression: >-
        variables.PLAIN_FIELDS.filter(key, object.?spec.?metadata[?key].orValue(null) != null &&
        object.spec.metadata[key] != 0 && object.spec.metadata[key] != '')
    - name: OTHER_FIELDS
      expression: >-
        ['deletionTimestamp', 'deletionGracePeriodSeconds', 'finalizers', 'ownerReferences', 'managedFields']
    - name: items2
      expression: variables.OTHER_FIELDS.filter(key, object.?spec.?metadata[?key].orValue(null) != null)
    - name: forbidden
      expression: variables.items + variables.items2
    - name: denialsAtLine322
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? variables.forbidden.map(key, '\n' +
        ('spec.metadata.' + key + ' cannot be set in a template; keep only labels and annotations')).join() : ''
    - name: length4
      expression: >-
        (object.?spec.?spec.?devices.?requests.orValue(null) != null ? object.spec.spec.devices.requests : []).size()
    - name: holds5
      expression: 32 < variables.length4
    - name: value10
      expression: string(variables.length4)
    - name: value11
      expression: "'spec.spec.devices.requests has ' + variables.value10 + ' items; use at most 32'"
    - name: denialsAtLine639
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds5 ? '\n' + variables.value11 :
        '') : ''
    - name: values2
      expression: >-
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?name.orValue(null) != null ? item.name : '')
    - name: denialsAtLine183
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [dyn(variables.values2)[?int(i)].orValue(dyn(null))].map(value, value != ''
        && [dyn(variables.values2.transformList(i2, value2, value2 == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + '].name "' +
        [dyn(variables.values2)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used
        twice; change or remove one') : '').join() : ''
    - name: denialsAtLine2214
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?name.orValue(dyn(null)) != '' ? (theRequest.?name.orValue(null)
        != null ? [theRequest.name.size() + theRequest.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        theRequest.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.name "' + theRequest.name + '" ' + error) : '')[0] :
        '') : '').join() : ''
    - name: denialsAtLine193
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) == null ? (!(0 <
        (theRequest.?firstAvailable.orValue(null) != null ? theRequest.firstAvailable : []).size()) ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + ' needs one of exactly, firstAvailable; add one') : '')
        : '').join() : ''
    - name: denialsAtLine212
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ? (0 <
        (theRequest.?firstAvailable.orValue(null) != null ? theRequest.firstAvailable : []).size() ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + ' sets exactly and firstAvailable; keep only one') : '')
        : '').join() : ''
    - name: denialsAtLine2215
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        (theRequest.?exactly.?deviceClassName.orValue(dyn(null)) != '' ?
        (theRequest.?exactly.?deviceClassName.orValue(null) != null ? [theRequest.exactly.deviceClassName.size() +
        theRequest.exactly.deviceClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        theRequest.exactly.deviceClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.spec.devices.requests[' +
        string(int(i)) + ']' + '.exactly' + '.deviceClassName "' + theRequest.exactly.deviceClassName + '" ' + error) :
        '')[0] : '') : '') : '').join() : ''
    - name: denialsAtLine2216
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        (theRequest.?exactly.?count.orValue(dyn(null)) != 0 ? (theRequest.?exactly.?count.orValue(null) != null ?
        [theRequest.?exactly.?allocationMode.orValue(dyn(null)) == 'All' ? 'is set beside "allocationMode: All"; remove
        one of them' : theRequest.exactly.count < 1 ? dyn('is too small; use 1 or more') : null].map(error, error !=
        null ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.exactly' + '.count ' +
        string(int(theRequest.exactly.count)) + ' ' + error) : '')[0] : '') : '') : '').join() : ''
    - name: denialsAtLine6310
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        [(theRequest.?exactly.?selectors.orValue(null) != null ? theRequest.exactly.selectors : []).size()].map(length,
        32 < length ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.exactly' + '.selectors' + ' has '
        + string(length) + ' items; use at most 32') : '')[0] : '').join() : ''
    - name: denialsAtLine143
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?selectors.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
        selector, selector.?cel.orValue(null) == null ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' +
        '.exactly' + '.selectors' + '[' + string(int(i2)) + '].cel is missing; add it, with an expression') : '').join()
        : '').join() : ''
    - name: denialsAtLine173
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?selectors.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i2,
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
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.exactly' + '.selectors' + '[' + string(int(i2)) +
        '].cel.expression has ' + string(theBytes) + ' bytes, over the limit of 10240; split it among several
        selectors') : '')[0]).join() : '').join() : ''
    - name: denialsAtLine2217
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, toleration, toleration.?key.orValue(dyn(null)) != '' ? (toleration.?key.orValue(null)
        != null ?
        [toleration.key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !toleration.key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits,
        "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' +
        '.exactly' + '.tolerations[' + string(int(i2)) + ']' + '.key "' + toleration.key + '" ' + error) : '')[0] : '')
        : '').join() : '').join() : ''
    - name: denialsAtLine2218
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, theRequest.?exactly.orValue(null) != null ?
        [theRequest.?exactly.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, toleration, toleration.?value.orValue(dyn(null)) != '' ?
        (toleration.?value.orValue(null) != null ? [toleration.?operator.orValue(dyn(null)) == 'Exists' ? 'is set beside
        "operator: Exists"; remove it, or use Equal' : toleration.value == '' || toleration.value.size() +
        toleration.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        toleration.value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value;
        use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null
        ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.exactly' + '.tolerations[' + string(int(i2))
        + ']' + '.value "' + toleration.value + '" ' + error) : '')[0] : '') : '').join() : '').join() : ''
    - name: denialsAtLine6311
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, 8 < (theRequest.?firstAvailable.orValue(null) != null ?
        theRequest.firstAvailable : []).size() ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' +
        '.firstAvailable' + ' has ' + string((theRequest.?firstAvailable.orValue(null) != null ?
        theRequest.firstAvailable : []).size()) + ' items; use at most 8') : '').join() : ''
    - name: denialsAtLine184
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, [[theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null
        ? given : [])[0].map(item2, item2.?name.orValue(null) != null ? item2.name : '')].map(values,
        dyn(values)[?int(i2)].orValue(dyn(null)) != '' && [dyn(values.transformList(i3, item2, item2 ==
        [dyn(values)[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2 ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable' + '[' + string(int(i2)) + '].name "' +
        [dyn(values)[?int(i2)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is used twice; change
        or remove one') : '')[0]).join()).join() : ''
    - name: denialsAtLine2219
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, item.?name.orValue(dyn(null)) != '' ? (item.?name.orValue(null) != null ?
        [item.name.size() + item.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        item.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63
        lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.name "' +
        item.name + '" ' + error) : '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine2220
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, item.?deviceClassName.orValue(dyn(null)) != '' ?
        (item.?deviceClassName.orValue(null) != null ? [item.deviceClassName.size() +
        item.deviceClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        item.deviceClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('spec.spec.devices.requests[' +
        string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.deviceClassName "' + item.deviceClassName
        + '" ' + error) : '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine2221
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, item.?count.orValue(dyn(null)) != 0 ? (item.?count.orValue(null) != null
        ? [item.?allocationMode.orValue(dyn(null)) == 'All' ? 'is set beside "allocationMode: All"; remove one of them'
        : item.count < 1 ? dyn('is too small; use 1 or more') : null].map(error, error != null ? '\n' +
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.count ' +
        string(int(item.count)) + ' ' + error) : '')[0] : '') : '').join()).join() : ''
    - name: denialsAtLine6312
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, 32 < (item.?selectors.orValue(null) != null ? item.selectors : []).size()
        ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' +
        '.selectors' + ' has ' + string((item.?selectors.orValue(null) != null ? item.selectors : []).size()) + ' items;
        use at most 32') : '').join()).join() : ''
    - name: denialsAtLine144
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, [item.?selectors.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, selector, selector.?cel.orValue(null) == null ? '\n' + ('spec.spec.devices.requests[' +
        string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' + '.selectors' + '[' + string(int(i3)) +
        '].cel is missing; add it, with an expression') : '').join()).join()).join() : ''
    - name: denialsAtLine174
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, [item.?selectors.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, selector, [[selector.?cel.?expression.orValue(null) != null ? selector.cel.expression :
        ''].map(text, [[text.findAll(r'[\x{0}-\x{7F}]+', -1)].map(matches, text.findAll(r'(?s:.*?)(?:[\x{0}-\x{7F}]+)',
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
        ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' +
        '.selectors' + '[' + string(int(i3)) + '].cel.expression has ' + string(theBytes) + ' bytes, over the limit of
        10240; split it among several selectors') : '')[0]).join()).join()).join() : ''
    - name: denialsAtLine2222
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, [item.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, toleration, toleration.?key.orValue(dyn(null)) != '' ? (toleration.?key.orValue(null)
        != null ?
        [toleration.key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !toleration.key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits,
        "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' +
        '.firstAvailable[' + string(int(i2)) + ']' + '.tolerations[' + string(int(i3)) + ']' + '.key "' + toleration.key
        + '" ' + error) : '')[0] : '') : '').join()).join()).join() : ''
    - name: denialsAtLine2223
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, theRequest, [theRequest.?firstAvailable.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i2, item, [item.?tolerations.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i3, toleration, toleration.?value.orValue(dyn(null)) != '' ?
        (toleration.?value.orValue(null) != null ? [toleration.?operator.orValue(dyn(null)) == 'Exists' ? 'is set beside
        "operator: Exists"; remove it, or use Equal' : toleration.value == '' || toleration.value.size() +
        toleration.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        toleration.value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value;
        use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null
        ? '\n' + ('spec.spec.devices.requests[' + string(int(i)) + ']' + '.firstAvailable[' + string(int(i2)) + ']' +
        '.tolerations[' + string(int(i3)) + ']' + '.value "' + toleration.value + '" ' + error) : '')[0] : '') :
        '').join()).join()).join() : ''
    - name: length5
      expression: >-
        (object.?spec.?spec.?devices.?constraints.orValue(null) != null ? object.spec.spec.devices.constraints :
        []).size()
    - name: holds6
      expression: 32 < variables.length5
    - name: value12
      expression: string(variables.length5)
    - name: value13
      expression: "'spec.spec.devices.constraints has ' + variables.value12 + ' items; use at most 32'"
    - name: denialsAtLine6313
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds6 ? '\n' + variables.value13 :
        '') : ''
    - name: length6
      expression: >-
        (object.?spec.?spec.?devices.?config.orValue(null) != null ? object.spec.spec.devices.config : []).size()
    - name: holds7
      expression: 32 < variables.length6
    - name: value14
      expression: string(variables.length6)
    - name: value15
      expression: "'spec.spec.devices.config has ' + variables.value14 + ' items; use at most 32'"
    - name: denialsAtLine6314
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ? (variables.holds7 ? '\n' + variables.value15 :
        '') : ''
    - name: denialsAtLine312
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, item.?opaque.orValue(null) == null ? '\n' + ('spec.spec.devices.config[' +
        string(int(i)) + '].opaque' + ' is missing; add it, with a driver and its parameters') : '').join() : ''
    - name: denialsAtLine2224
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, item.?opaque.?driver.orValue(dyn(null)) != '' ?
        (item.?opaque.?driver.orValue(null) != null ? [63 < item.opaque.driver.size() +
        item.opaque.driver.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at most 63 characters' :
        [item.opaque.driver.lowerAscii()].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253
        && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('spec.spec.devices.config[' + string(int(i)) + '].opaque' +
        '.driver "' + item.opaque.driver + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine352
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, item.?opaque.?parameters.orValue(null) != null ? (type(item.opaque.parameters) ==
        string || type(item.opaque.parameters) == bool || !(type(item.opaque.parameters) == list ||
        type(item.opaque.parameters) == map) || !(type(item.opaque.parameters) == map) ? '\n' +
        ('spec.spec.devices.config[' + string(int(i)) + '].opaque' + '.parameters is not an object; write them as keys
        and values') : '') : '').join() : ''
    - name: denialsAtLine6315
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, 32 < (item.?requests.orValue(null) != null ? item.requests : []).size() ? '\n' +
        ('spec.spec.devices.config[' + string(int(i)) + ']' + '.requests' + ' has ' +
        string((item.?requests.orValue(null) != null ? item.requests : []).size()) + ' items; use at most 32') :
        '').join() : ''
    - name: names2
      expression: >-
        [[object.?spec.?spec.?devices.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(theRequest2, (dyn([theRequest2.?name.orValue(null) != null ? theRequest2.name : '']) +
        dyn([theRequest2.?firstAvailable.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(choice,
        (theRequest2.?name.orValue(null) != null ? theRequest2.name : '') + '/' + (choice.?name.orValue(null) != null ?
        choice.name : '')))).map(item2, item2))].map(parts, [dyn(parts.transformMapEntry(part, items,
        [parts.transformList(earlier, items2, earlier < part ? items2.size() : 0).sum()].map(start,
        dyn(items.transformMapEntry(index, item2, {start + index: item2})))[0]))].map(placed, placed.map(key,
        0).transformList(position, unused, placed[position]))[0])[0]
    - name: denialsAtLine753
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?config.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, item, [item.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, theRequest, [[item.?requests.orValue(null) != null ? item.requests : []].map(items,
        [dyn(items.transformList(i3, item2, item2 == [items[?int(i2)].orValue(dyn(null))].map(given, given != null ?
        given : '')[0], i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is there
        twice; remove one' : (theRequest != null ? theRequest : '') in variables.names2 ? dyn(null) : 'is no request of
        this claim; name one, or a subrequest as "request/subrequest"'].map(error, error != null ? '\n' +
        ('spec.spec.devices.config[' + string(int(i)) + ']' + '.requests' + '[' + string(int(i2)) + '] "' + (theRequest
        != null ? theRequest : '') + '" ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine6316
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, 32 < (constraint.?requests.orValue(null) != null ? constraint.requests :
        []).size() ? '\n' + ('spec.spec.devices.constraints[' + string(int(i)) + ']' + '.requests' + ' has ' +
        string((constraint.?requests.orValue(null) != null ? constraint.requests : []).size()) + ' items; use at most
        32') : '').join() : ''
    - name: denialsAtLine754
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, [constraint.?requests.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, theRequest, [[constraint.?requests.orValue(null) != null ? constraint.requests :
        []].map(items, [dyn(items.transformList(i3, item, item == [items[?int(i2)].orValue(dyn(null))].map(given, given
        != null ? given : '')[0], i3))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i2)[0] ? 'is
        there twice; remove one' : (theRequest != null ? theRequest : '') in variables.names2 ? dyn(null) : 'is no
        request of this claim; name one, or a subrequest as "request/subrequest"'].map(error, error != null ? '\n' +
        ('spec.spec.devices.constraints[' + string(int(i)) + ']' + '.requests' + '[' + string(int(i2)) + '] "' +
        (theRequest != null ? theRequest : '') + '" ' + error) : '')[0]).join()).join() : ''
    - name: denialsAtLine2225
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, constraint.?matchAttribute.orValue(null) != null ? [2 <
        constraint.matchAttribute.split('/').size() || [constraint.matchAttribute.split('/')[0]].map(text, 63 <
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at most 63 characters' :
        [text.lowerAscii()].map(text2, text2.size() + text2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text2.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0] == null && [[dyn(constraint.matchAttribute.split('/'))[?1].orValue(dyn(null))].map(given,
        given != null ? given : '')[0]].map(value, value.matches(r'^[A-Z_a-z]\w*$') && value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 32)[0] ? dyn(null) : 'is not an attribute\'s full name; write
        a domain, "/" and at most 32 letters, digits and "_", such as "gpu.example.com/model"'].map(error, error != null
        ? '\n' + ('spec.spec.devices.constraints[' + string(int(i)) + ']' + '.matchAttribute "' +
        constraint.matchAttribute + '" ' + error) : '')[0] : '').join() : ''
    - name: denialsAtLine2226
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, constraint.?matchAttribute.orValue(null) == null ?
        (constraint.?distinctAttribute.orValue(null) != null ? [2 < constraint.distinctAttribute.split('/').size() ||
        [constraint.distinctAttribute.split('/')[0]].map(text, 63 < text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at most 63 characters' :
        [text.lowerAscii()].map(text2, text2.size() + text2.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text2.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is
        not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0])[0] == null && [[dyn(constraint.distinctAttribute.split('/'))[?1].orValue(dyn(null))].map(given,
        given != null ? given : '')[0]].map(value, value.matches(r'^[A-Z_a-z]\w*$') && value.size() +
        value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 32)[0] ? dyn(null) : 'is not an attribute\'s full name; write
        a domain, "/" and at most 32 letters, digits and "_", such as "gpu.example.com/model"'].map(error, error != null
        ? '\n' + ('spec.spec.devices.constraints[' + string(int(i)) + ']' + '.distinctAttribute "' +
        constraint.distinctAttribute + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine323
      expression: >-
        object.?apiVersion.orValue(dyn(null)) == 'resource.k8s.io/v1' ?
        [object.?spec.?spec.?devices.?constraints.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, constraint, constraint.?matchAttribute.orValue(null) == null ?
        (constraint.?distinctAttribute.orValue(null) == null ? '\n' + ('spec.spec.devices.constraints[' + string(int(i))
        + ']' + '.matchAttribute is missing; name the attribute that the devices must share') : '') : '').join() : ''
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'resource.k8s.io/ResourceClaim' ?
        [variables.denialsAtLine63, variables.denialsAtLine18, variables.denialsAtLine22, variables.denialsAtLine19,
        variables.denialsAtLine21, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine632,
        variables.denialsAtLine14, variables.denialsAtLine17, variables.denialsAtLine224, variables.denialsAtLine225,
        variables.denialsAtLine633, variables.denialsAtLine182, variables.denialsAtLine226, variables.denialsAtLine227,
        variables.denialsAtLine228, variables.denialsAtLine634, variables.denialsAtLine142, variables.denialsAtLine172,
        variables.denialsAtLine229, variables.denialsAtLine2210, variables.denialsAtLine635, variables.denialsAtLine636,
        variables.denialsAtLine31, variables.denialsAtLine2211, variables.denialsAtLine35, variables.denialsAtLine637,
        variables.denialsAtLine75, variables.denialsAtLine638, variables.denialsAtLine752, variables.denialsAtLine2212,
        variables.denialsAtLine2213, variables.denialsAtLine32].join() : '') + (variables.kind ==
        'resource.k8s.io/ResourceClaimTemplate' ? [variables.denialsAtLine12, variables.denialsAtLine192,
        variables.denialsAtLine25, variables.denialsAtLine322, variables.denialsAtLine639, variables.denialsAtLine183,
        variables.denialsAtLine2214, variables.denialsAtLine193, variables.denialsAtLine212,
        variables.denialsAtLine2215, variables.denialsAtLine2216, variables.denialsAtLine6310,
        variables.denialsAtLine143, variables.denialsAtLine173, variables.denialsAtLine2217,
        variables.denialsAtLine2218, variables.denialsAtLine6311, variables.denialsAtLine184,
        variables.denialsAtLine2219, variables.denialsAtLine2220, variables.denialsAtLine2221,
        variables.denialsAtLine6312, variables.denialsAtLine144, variables.denialsAtLine174,
        variables.denialsAtLine2222, variables.denialsAtLine2223, variables.denialsAtLine6313,
        variables.denialsAtLine6314, variables.denialsAtLine312, variables.denialsAtLine2224,
        variables.denialsAtLine352, variables.denialsAtLine6315, variables.denialsAtLine753,
        variables.denialsAtLine6316, variables.denialsAtLine754, variables.denialsAtLine2225,
        variables.denialsAtLine2226, variables.denialsAtLine323].join() : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-resource-claim
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-resource-claim
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-resource-claim
  validationActions:
    - Deny
    - Audit
