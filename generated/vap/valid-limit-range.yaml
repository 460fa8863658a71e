# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-limit-range
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A LimitRange has one item for each type, whose bounds and defaults fit each other.
    source: policies-src/validation/valid-limit-range/policy.ts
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
          - limitranges
  variables:
    - name: limits
      expression: "object.?spec.?limits.orValue(null) != null ? object.spec.limits : []"
    - name: items
      expression: "object.?spec.orValue(null) == null ? null : variables.limits"
    - name: types
      expression: >-
        (variables.items != null ? variables.items : []).map(item2, item2.?type.orValue(null) != null ? item2.type : '')
    - name: TYPES
      expression: "['Container', 'Pod', 'PersistentVolumeClaim']"
    - name: denialsAtLine32
      expression: >-
        (variables.items != null ? variables.items : []).transformList(i, item, [[[dyn(variables.types.transformList(i2,
        theType, theType == [dyn(variables.types)[?int(i)].orValue(dyn(null))].map(given, given != null ? given :
        '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isSecond,
        (item.?type.orValue(null) != null ? item.type : '') == '' ? null : !((item.?type.orValue(null) != null ?
        item.type : '') in variables.TYPES) && (!(item.?type.orValue(null) != null ? item.type : '').contains('/') ||
        !(item.?type.orValue(null) != null ? item.type :
        '').matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        || (item.?type.orValue(null) != null ? item.type : '').matches('^[^/]{254,}/')) ? 'has the type "' +
        (item.?type.orValue(null) != null ? item.type : '') + '"; use Container, Pod or PersistentVolumeClaim' :
        isSecond ? 'is a second item of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; merge them' :
        item.?type.orValue(dyn(null)) == 'Pod' && 0 < [item.?default.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].size() + [item.?defaultRequest.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].size() ? 'has default or defaultRequest, which type Pod cannot; move them to an item of
        type Container' : item.?type.orValue(dyn(null)) == 'PersistentVolumeClaim' && (item.?min.?storage.orValue(null)
        != null ? item.min.storage : item.?max.orValue(dyn(null)).?storage.orValue(dyn(null))) == null ? dyn('bounds no
        storage, which type PersistentVolumeClaim must; set min.storage or max.storage') : null)[0]].map(error, error !=
        null ? '\n' + ('spec.limits[' + string(int(i)) + ']' + ' ' + error) : '')[0]).join()
    - name: OBJECT_COUNTS
      expression: >-
        ['configmaps', 'persistentvolumeclaims', 'pods', 'replicationcontrollers', 'resourcequotas', 'secrets',
        'services', 'services.loadbalancers', 'services.nodeports']
    - name: denialsAtLine62
      expression: >-
        (variables.items != null ? variables.items : []).transformList(i, item, [[dyn(variables.types.transformList(i2,
        theType, theType == [dyn(variables.types)[?int(i)].orValue(dyn(null))].map(given, given != null ? given :
        '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isSecond,
        (item.?type.orValue(null) != null ? item.type : '') == '' ? null : !((item.?type.orValue(null) != null ?
        item.type : '') in variables.TYPES) && (!(item.?type.orValue(null) != null ? item.type : '').contains('/') ||
        !(item.?type.orValue(null) != null ? item.type :
        '').matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        || (item.?type.orValue(null) != null ? item.type : '').matches('^[^/]{254,}/')) ? 'has the type "' +
        (item.?type.orValue(null) != null ? item.type : '') + '"; use Container, Pod or PersistentVolumeClaim' :
        isSecond ? 'is a second item of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; merge them' :
        item.?type.orValue(dyn(null)) == 'Pod' && 0 < [item.?default.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].size() + [item.?defaultRequest.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].size() ? 'has default or defaultRequest, which type Pod cannot; move them to an item of
        type Container' : item.?type.orValue(dyn(null)) == 'PersistentVolumeClaim' && (item.?min.?storage.orValue(null)
        != null ? item.min.storage : item.?max.orValue(dyn(null)).?storage.orValue(dyn(null))) == null ? dyn('bounds no
        storage, which type PersistentVolumeClaim must; set min.storage or max.storage') : null)[0] == null ?
        [item.?min.orValue(dyn(null)), item.?max.orValue(dyn(null)), item.?default.orValue(dyn(null)),
        item.?defaultRequest.orValue(dyn(null)), item.?maxLimitRequestRatio.orValue(dyn(null))].map(amounts, (amounts ==
        null ? [] : amounts.filter(key, amounts[key] != null)).map(each, ![item.?type.orValue(null) != null ? item.type
        : ''].map(theType,
        each.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !each.matches('^[^/]{254,}/') && (theType != 'Container' && theType != 'Pod' && (each.contains('/') || each
        == 'storage' || each in variables.OBJECT_COUNTS ||
        each.matches(r'^(?:(?:(?:requests|limits)\.)?(?:cpu|memory|ephemeral-storage)$|requests\.storage$|(?:requests\.)?hugepages-)'))
        || (theType == 'Container' || theType == 'Pod') && (each in ['cpu', 'memory', 'ephemeral-storage'] ||
        each.startsWith('hugepages-') || each.contains('/') && !each.contains('kubernetes.io/') &&
        !each.startsWith('requests.') && ('requests.' +
        each).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + each).matches('^[^/]{254,}/') || each.contains('kubernetes.io/') &&
        each.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !each.matches('^[^/]{254,}/'))))[0] ? '\n' + ('"' + each + '" in ' + ('spec.limits[' + string(int(i)) + ']')
        + ' is no resource of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; use one such as cpu,
        memory or example.com/device, or storage for a claim') : '').join()).join() : '').join()
    - name: denialsAtLine95
      expression: >-
        (variables.items != null ? variables.items : []).transformList(i, item, [[dyn(variables.types.transformList(i2,
        theType, theType == [dyn(variables.types)[?int(i)].orValue(dyn(null))].map(given, given != null ? given :
        '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isSecond,
        (item.?type.orValue(null) != null ? item.type : '') == '' ? null : !((item.?type.orValue(null) != null ?
        item.type : '') in variables.TYPES) && (!(item.?type.orValue(null) != null ? item.type : '').contains('/') ||
        !(item.?type.orValue(null) != null ? item.type :
        '').matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        || (item.?type.orValue(null) != null ? item.type : '').matches('^[^/]{254,}/')) ? 'has the type "' +
        (item.?type.orValue(null) != null ? item.type : '') + '"; use Container, Pod or PersistentVolumeClaim' :
        isSecond ? 'is a second item of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; merge them' :
        item.?type.orValue(dyn(null)) == 'Pod' && 0 < [item.?default.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].size() + [item.?defaultRequest.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].size() ? 'has default or defaultRequest, which type Pod cannot; move them to an item of
        type Container' : item.?type.orValue(dyn(null)) == 'PersistentVolumeClaim' && (item.?min.?storage.orValue(null)
        != null ? item.min.storage : item.?max.orValue(dyn(null)).?storage.orValue(dyn(null))) == null ? dyn('bounds no
        storage, which type PersistentVolumeClaim must; set min.storage or max.storage') : null)[0] == null ?
        [[{'field': dyn('min'), 'map': item.?min.orValue(dyn(null))}, {'field': dyn('defaultRequest'), 'map':
        item.?defaultRequest.orValue(dyn(null))}, {'field': dyn('default'), 'map': item.?default.orValue(dyn(null))},
        {'field': dyn('max'), 'map': item.?max.orValue(dyn(null))}]].map(amounts, amounts.transformList(i2, amount,
        [amount.?map.orValue(dyn(null))].map(holder, holder == null ? [] : holder.filter(key, holder[key] !=
        null))[0].map(key, [dyn([[i2 + 1].map(at, at < 0 ? (amounts.size() + at < 0 ? 0 : amounts.size() + at) :
        amounts.size() < at ? amounts.size() : at)[0]].map(start, amounts.transformList(index, item2, index >= start,
        item2))[0].filter(later, later.?map.orValue(null) != null && later.?map[?key].orValue(null) !=
        null))[?0].orValue(dyn(null))].map(next, [next == null].map(holds, !holds ? [holds || next.?map.orValue(null) ==
        null ? null : next.?map[?key].orValue(dyn(null))].map(bound, bound != null ? ([amount.map[key]].map(quantity,
        [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0])[0] ? '\n' + ('spec.limits[' + string(int(i)) + ']' + '.' + amount.field + '.' +
        key + ' is ' + [amount.map[key]].map(shown, type(shown) == string ? shown : [string(double(shown) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] + ', above the ' + next.field + ' of ' +
        (type(bound) == string ? bound : [string(double(bound) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + '; lower it') : '') : '')[0] : '')[0])[0]).join()).join())[0] :
        '').join()
    - name: denialsAtLine97
      expression: >-
        (variables.items != null ? variables.items : []).transformList(i, item, [[dyn(variables.types.transformList(i2,
        theType, theType == [dyn(variables.types)[?int(i)].orValue(dyn(null))].map(given, given != null ? given :
        '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isSecond,
        (item.?type.orValue(null) != null ? item.type : '') == '' ? null : !((item.?type.orValue(null) != null ?
        item.type : '') in variables.TYPES) && (!(item.?type.orValue(null) != null ? item.type : '').contains('/') ||
        !(item.?type.orValue(null) != null ? item.type :
        '').matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        || (item.?type.orValue(null) != null ? item.type : '').matches('^[^/]{254,}/')) ? 'has the type "' +
        (item.?type.orValue(null) != null ? item.type : '') + '"; use Container, Pod or PersistentVolumeClaim' :
        isSecond ? 'is a second item of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; merge them' :
        item.?type.orValue(dyn(null)) == 'Pod' && 0 < [item.?default.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].size() + [item.?defaultRequest.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].size() ? 'has default or defaultRequest, which type Pod cannot; move them to an item of
        type Container' : item.?type.orValue(dyn(null)) == 'PersistentVolumeClaim' && (item.?min.?storage.orValue(null)
        != null ? item.min.storage : item.?max.orValue(dyn(null)).?storage.orValue(dyn(null))) == null ? dyn('bounds no
        storage, which type PersistentVolumeClaim must; set min.storage or max.storage') : null)[0] == null ?
        [[{'field': dyn('min'), 'map': item.?min.orValue(dyn(null))}, {'field': dyn('defaultRequest'), 'map':
        item.?defaultRequest.orValue(dyn(null))}, {'field': dyn('default'), 'map': item.?default.orValue(dyn(null))},
        {'field': dyn('max'), 'map': item.?max.orValue(dyn(null))}]].map(amounts, amounts.transformList(i2, amount,
        [amount.?map.orValue(dyn(null))].map(holder, holder == null ? [] : holder.filter(key, holder[key] !=
        null))[0].map(key, [dyn([[i2 + 1].map(at, at < 0 ? (amounts.size() + at < 0 ? 0 : amounts.size() + at) :
        amounts.size() < at ? amounts.size() : at)[0]].map(start, amounts.transformList(index, item2, index >= start,
        item2))[0].filter(later, later.?map.orValue(null) != null && later.?map[?key].orValue(null) !=
        null))[?0].orValue(dyn(null))].map(next, [next == null].map(holds, !holds ? [holds || next.?map.orValue(null) ==
        null ? null : next.?map[?key].orValue(dyn(null))].map(bound, bound != null ? (![amount.map[key]].map(quantity,
        [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0])[0] ? (amount.field == 'defaultRequest' && (next.field == 'default' ||
        item.?type.orValue(dyn(null)) == 'Container') && !((!key.contains('/') || key.contains('kubernetes.io/')) &&
        !key.startsWith('hugepages-')) ? ([amount.map[key]].map(bound2, [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(bound2).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(bound2).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount2, sign * quantity(string(amount2) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0])[0] ? '\n' + ('spec.limits[' + string(int(i)) + ']' + '.' + amount.field + '.' +
        key + ' is ' + [amount.map[key]].map(shown, type(shown) == string ? shown : [string(double(shown) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] + ', but the resource cannot be overcommitted;
        make it equal the default limit of ' + (type(bound) == string ? bound : [string(double(bound) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])) : '') : '') : '') : '')[0] :
        '')[0])[0]).join()).join())[0] : '').join()
    - name: denialsAtLine115
      expression: >-
        (variables.items != null ? variables.items : []).transformList(i, item, [[dyn(variables.types.transformList(i2,
        theType, theType == [dyn(variables.types)[?int(i)].orValue(dyn(null))].map(given, given != null ? given :
        '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isSecond,
        (item.?type.orValue(null) != null ? item.type : '') == '' ? null : !((item.?type.orValue(null) != null ?
        item.type : '') in variables.TYPES) && (!(item.?type.orValue(null) != null ? item.type : '').contains('/') ||
        !(item.?type.orValue(null) != null ? item.type :
        '').matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        || (item.?type.orValue(null) != null ? item.type : '').matches('^[^/]{254,}/')) ? 'has the type "' +
        (item.?type.orValue(null) != null ? item.type : '') + '"; use Container, Pod or PersistentVolumeClaim' :
        isSecond ? 'is a second item of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; merge them' :
        item.?type.orValue(dyn(null)) == 'Pod' && 0 < [item.?default.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].size() + [item.?defaultRequest.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].size() ? 'has default or defaultRequest, which type Pod cannot; move them to an item of
        type Container' : item.?type.orValue(dyn(null)) == 'PersistentVolumeClaim' && (item.?min.?storage.orValue(null)
        != null ? item.min.storage : item.?max.orValue(dyn(null)).?storage.orValue(dyn(null))) == null ? dyn('bounds no
        storage, which type PersistentVolumeClaim must; set min.storage or max.storage') : null)[0] == null ?
        [item.?maxLimitRequestRatio.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [item.?maxLimitRequestRatio.orValue(dyn(null))[?key].orValue(dyn(null))].map(bound,
        [[[string(dyn(1)).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(dyn(1)).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0])[0] ? '\n' + ('spec.limits[' + string(int(i)) + ']' + '.maxLimitRequestRatio.' +
        key + ' is ' + [item.?maxLimitRequestRatio.orValue(dyn(null))[?key].orValue(dyn(null))].map(shown, type(shown)
        == string ? shown : [string(double(shown) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] + '; use
        1 or more') : '').join() : '').join()
    - name: denialsAtLine117
      expression: >-
        (variables.items != null ? variables.items : []).transformList(i, item, [[dyn(variables.types.transformList(i2,
        theType, theType == [dyn(variables.types)[?int(i)].orValue(dyn(null))].map(given, given != null ? given :
        '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i].map(isSecond,
        (item.?type.orValue(null) != null ? item.type : '') == '' ? null : !((item.?type.orValue(null) != null ?
        item.type : '') in variables.TYPES) && (!(item.?type.orValue(null) != null ? item.type : '').contains('/') ||
        !(item.?type.orValue(null) != null ? item.type :
        '').matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        || (item.?type.orValue(null) != null ? item.type : '').matches('^[^/]{254,}/')) ? 'has the type "' +
        (item.?type.orValue(null) != null ? item.type : '') + '"; use Container, Pod or PersistentVolumeClaim' :
        isSecond ? 'is a second item of type ' + (item.?type.orValue(null) != null ? item.type : '') + '; merge them' :
        item.?type.orValue(dyn(null)) == 'Pod' && 0 < [item.?default.orValue(dyn(null))].map(holder, holder == null ? []
        : holder.map(key, key))[0].size() + [item.?defaultRequest.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].size() ? 'has default or defaultRequest, which type Pod cannot; move them to an item of
        type Container' : item.?type.orValue(dyn(null)) == 'PersistentVolumeClaim' && (item.?min.?storage.orValue(null)
        != null ? item.min.storage : item.?max.orValue(dyn(null)).?storage.orValue(dyn(null))) == null ? dyn('bounds no
        storage, which type PersistentVolumeClaim must; set min.storage or max.storage') : null)[0] == null ?
        [item.?maxLimitRequestRatio.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, ![item.?maxLimitRequestRatio.orValue(dyn(null))[?key].orValue(dyn(null))].map(bound,
        [[[string(dyn(1)).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(bound).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(dyn(1)).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0])[0] ?
        ([item.?maxLimitRequestRatio.orValue(dyn(null))[?key].orValue(dyn(null))].map(ratio,
        [item.?max.orValue(dyn(null))[?key].orValue(dyn(null))].map(max,
        [item.?min.orValue(dyn(null))[?key].orValue(dyn(null))].map(min, [[min == null ? null : [[string(min).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]].map(milliUnits, !(milliUnits <= 0) && [max == null ? null : [[string(max).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(milliUnits2,
        [milliUnits2 != null ? milliUnits2 : 0].map(milliUnits3, !(milliUnits3 < milliUnits) && milliUnits2 !=
        9007199254740991 && [double(milliUnits3) / double(milliUnits)].map(left, [double([[[string(ratio).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]) / 1000.0].map(right, left == left && left < right)[0])[0])[0])[0])[0])[0])[0])[0] ? '\n' +
        ('spec.limits[' + string(int(i)) + ']' + '.maxLimitRequestRatio.' + key + ' is ' +
        [item.?maxLimitRequestRatio.orValue(dyn(null))[?key].orValue(dyn(null))].map(shown, type(shown) == string ?
        shown : [string(double(shown) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] + ',
        more than max divided by min; lower it') : '') : '').join() : '').join()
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine32 + variables.denialsAtLine62 +
        variables.denialsAtLine95 + variables.denialsAtLine97 + variables.denialsAtLine115 + variables.denialsAtLine117
        : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-limit-range
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-limit-range
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-limit-range
  validationActions:
    - Deny
    - Audit
