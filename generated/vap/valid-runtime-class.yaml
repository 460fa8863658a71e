# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-runtime-class
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A RuntimeClass has a valid handler, overhead, node selector and tolerations.
    source: policies-src/validation/valid-runtime-class/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - node.k8s.io
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - runtimeclasses
  variables:
    - name: dnsLabelError
      expression: >-
        [object.?handler.orValue(null) != null ? object.handler : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ?
        dyn(null) : 'is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each
        end')[0]
    - name: handlerError
      expression: >-
        (object.?handler.orValue(null) != null ? object.handler : '') == '' ? null : variables.dnsLabelError
    - name: holds
      expression: variables.handlerError == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: >-
        'handler "' + (object.?handler.orValue(null) != null ? object.handler : '') + '" ' + variables.handlerError
    - name: denialsAtLine19
      expression: "variables.holds2 ? '\\n' + variables.value : ''"
    - name: denialsAtLine24
      expression: >-
        [object.?overhead.?podFixed.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[object.?overhead.?podFixed.orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity,
        !(key.contains('/') && (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
        ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') || key.contains('kubernetes.io/') &&
        key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/')) || !key.contains('/') && (key in ['cpu', 'memory', 'ephemeral-storage'] ||
        key.startsWith('hugepages-') &&
        key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/'))) ? 'is not a resource; use cpu, memory, ephemeral-storage, hugepages-<size>, or
        a name such as example.com/device' : [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths == null ? null : thousandths < 0 ? 'is ' + (type(quantity) == string ? quantity :
        [string(double(quantity) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?')
        + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point <
        0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ', which is negative; use 0 or more' :
        key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') && ![[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths2,
        thousandths2 != null && !(thousandths2 < 0) && (int(thousandths2) % 1000 == 0 || thousandths2 ==
        9007199254740991))[0] ? 'is ' + (type(quantity) == string ? quantity : [string(double(quantity) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ', but it cannot be divided; write a whole
        number' : key.startsWith('hugepages-') ? [[[key.matches(r'[\x{10000}-\x{10FFFF}]') ? key.split('').map(part,
        part < '\U00010000' ? part : part + '\ufffd').join() : key].map(units, units.substring(units.size() < 10 ?
        units.size() : 10))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(pageSize, [[[[string(dyn(pageSize)).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths2,
        thousandths2 != null && !(thousandths2 < 0) && (int(thousandths2) % 1000 == 0 || thousandths2 ==
        9007199254740991))[0] ? [[[string(dyn(pageSize)).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] : 0].map(page, page == 0 ? 'names no page size; write one such as hugepages-2Mi' :
        [[[string(quantity).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(units,
        dyn([double(units != null ? units : 0)].map(dividend, [double(page)].map(divisor, dividend == dividend &&
        dividend <= 9007199254740991.0 && dividend >= -9007199254740991.0 && double(int(dividend)) == dividend &&
        divisor == divisor && divisor <= 9007199254740991.0 && divisor >= -9007199254740991.0 && double(int(divisor)) ==
        divisor && divisor != 0.0 ? double(int(dividend) % int(divisor)) : [[dividend / divisor].map(exact, exact ==
        exact && exact <= 9007199254740991.0 && exact >= -9007199254740991.0 ? double(int(exact)) :
        exact)[0]].map(times, times == 0.0 ? dividend : dividend - divisor * times)[0])[0])[0]) == 0 || units ==
        9007199254740991 ? dyn(null) : 'is ' + (type(quantity) == string ? quantity : [string(double(quantity) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ', which is not a whole number of pages; use a
        multiple of ' + pageSize)[0])[0])[0] : null)[0])[0]].map(error, error != null ? '\n' + ('overhead.podFixed.' +
        key + ' ' + error) : '')[0]).join()
    - name: hasHugePagesAlone
      expression: >-
        [[[object.?overhead.?podFixed.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0]].map(names, names.exists(name, name.startsWith('hugepages-')) && !('cpu' in names)
        && !('memory' in names))[0]
    - name: denialsAtLine26
      expression: >-
        variables.hasHugePagesAlone ? '\n' + 'overhead.podFixed has huge pages but neither cpu nor memory; add one of
        them' : ''
    - name: labelErrors
      expression: >-
        [[object.?scheduling.?nodeSelector.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[object.?scheduling.?nodeSelector.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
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
    - name: denialsAtLine29
      expression: variables.labelErrors.map(error, '\n' + ('scheduling.nodeSelector ' + error)).join()
    - name: identities
      expression: >-
        [object.?scheduling.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(toleration2,
        (toleration2.?key.orValue(null) != null ? toleration2.key : '') + ' ' + (toleration2.?operator.orValue(null) !=
        null ? toleration2.operator : '') + ' ' + (toleration2.?value.orValue(null) != null ? toleration2.value : '') +
        ' ' + (toleration2.?effect.orValue(null) != null ? toleration2.effect : ''))
    - name: denialsAtLine37
      expression: >-
        [object.?scheduling.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, [dyn(variables.identities.transformList(i2, identity, identity ==
        [dyn(variables.identities)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('scheduling.tolerations[' +
        string(int(i)) + '] repeats an earlier one; remove it') : '').join()
    - name: denialsAtLine12
      expression: >-
        [object.?scheduling.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, (toleration.?key.orValue(null) != null ? toleration.key : '') == '' ?
        (toleration.?operator.orValue(dyn(null)) != 'Exists' ? '\n' + ('scheduling.tolerations[' + string(int(i)) + ']'
        + ' has no key; add one, or tolerate every taint with "operator: Exists"') : '') : '').join()
    - name: denialsAtLine22
      expression: >-
        [object.?scheduling.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, toleration.?key.orValue(dyn(null)) != '' ? (toleration.?key.orValue(null) != null ?
        [toleration.key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !toleration.key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits,
        "-", "_" and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(error, error != null ? '\n' + ('scheduling.tolerations[' + string(int(i)) + ']' + '.key "'
        + toleration.key + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine222
      expression: >-
        [object.?scheduling.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, toleration.?value.orValue(dyn(null)) != '' ? (toleration.?value.orValue(null) != null ?
        [toleration.?operator.orValue(dyn(null)) == 'Exists' ? 'is set beside "operator: Exists"; remove it, or use
        Equal' : toleration.value == '' || toleration.value.size() +
        toleration.value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        toleration.value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value;
        use at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(error, error != null
        ? '\n' + ('scheduling.tolerations[' + string(int(i)) + ']' + '.value "' + toleration.value + '" ' + error) :
        '')[0] : '') : '').join()
    - name: denialsAtLine223
      expression: >-
        [object.?scheduling.?tolerations.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        toleration, toleration.?tolerationSeconds.orValue(null) != null ? ((toleration.?effect.orValue(dyn(null)) ==
        'NoExecute' ? dyn(null) : 'is only for "effect: NoExecute"; remove it, or set that effect') != null ? '\n' +
        ('scheduling.tolerations[' + string(int(i)) + ']' + '.tolerationSeconds ' +
        string(int(toleration.tolerationSeconds)) + ' ' + (toleration.?effect.orValue(dyn(null)) == 'NoExecute' ?
        dyn(null) : 'is only for "effect: NoExecute"; remove it, or set that effect')) : '') : '').join()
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine19, variables.denialsAtLine24,
        variables.denialsAtLine26, variables.denialsAtLine29, variables.denialsAtLine37, variables.denialsAtLine12,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine223].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-runtime-class
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-runtime-class
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-runtime-class
  validationActions:
    - Deny
    - Audit
