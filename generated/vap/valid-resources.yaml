# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-resources
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A container's requests and limits name real resources, in amounts that fit each other.
    source: policies-src/validation/valid-resources/policy.ts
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
          - pods
          - pods/ephemeralcontainers
          - pods/resize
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
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - cronjobs
          - jobs
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: podTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        object.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : object.?spec.?template.orValue(dyn(null))
    - name: pod
      expression: >-
        variables.kind == 'Pod' || object == null ? object : {'metadata': [{'name':
        object.?metadata.?name.orValue(dyn(null)), 'namespace':
        object.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.podTemplate.?metadata.orValue(null) != null ? variables.podTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.podTemplate.?spec.orValue(dyn(null))}
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: scheduledContainers
      expression: variables.initContainers + variables.containers
    - name: denialsAtLine45
      expression: >-
        variables.scheduledContainers.map(container, [container.?resources.?limits.orValue(dyn(null))].map(holder,
        holder == null ? [] : holder.map(key, key))[0].map(key,
        [[container.?resources.?limits.orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity, !(key.contains('/') &&
        (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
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
        multiple of ' + pageSize)[0])[0])[0] : null)[0])[0]].map(error, error != null ?
        (!((key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') || key != 'nvidia.com/gpu' && (key ==
        'alpha.kubernetes.io/nvidia-gpu' ||
        key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
        (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') || !(key.contains('/') && !key.contains('kubernetes.io/') &&
        !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') || key.contains('kubernetes.io/') &&
        key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/')))) ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": resources' + '.limits.' + key + ' ' + error) : '') : '')[0]).join()).join()
    - name: denialsAtLine51
      expression: >-
        variables.scheduledContainers.map(container, [container.?resources.?requests.orValue(dyn(null))].map(holder,
        holder == null ? [] : holder.map(key, key))[0].map(key, !((key.lowerAscii().matches(r'gpu|^nvidia\.com/mig-') ||
        key != 'nvidia.com/gpu' && (key == 'alpha.kubernetes.io/nvidia-gpu' ||
        key.lowerAscii().matches(r'^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/') &&
        key.lowerAscii().matches(r'/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$'))) &&
        (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') || !(key.contains('/') && !key.contains('kubernetes.io/') &&
        !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') || key.contains('kubernetes.io/') &&
        key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/')))) ?
        ([container.?resources.?requests.orValue(dyn(null))[?key].orValue(dyn(null))].map(shown, type(shown) == string ?
        shown : [string(double(shown) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0])[0] !=
        [container.?resources.?limits.orValue(dyn(null))[?key].orValue(dyn(null))].map(shown, type(shown) == string ?
        shown : shown == null ? 'undefined' : [string(double(shown) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0])[0] ?
        [[[container.?resources.?requests.orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity, !(key.contains('/')
        && (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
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
        multiple of ' + pageSize)[0])[0])[0] : null)[0])[0]].map(given, given != null ? given :
        [container.?resources.?requests.orValue(dyn(null))[?key].orValue(dyn(null))].map(theRequest,
        [container.?resources.?limits.orValue(dyn(null))[?key].orValue(dyn(null))].map(limit, limit != null &&
        (!(key.contains('/') && (key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') &&
        ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') || key.contains('kubernetes.io/') &&
        key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/')) || !key.contains('/') && (key in ['cpu', 'memory', 'ephemeral-storage'] ||
        key.startsWith('hugepages-') &&
        key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/'))) ? 'is not a resource; use cpu, memory, ephemeral-storage, hugepages-<size>, or
        a name such as example.com/device' : [[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths == null ? null : thousandths < 0 ? 'is ' + (type(limit) == string ? limit : [string(double(limit) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ', which is negative; use 0 or more' :
        key.contains('/') && !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/') && ![[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths2,
        thousandths2 != null && !(thousandths2 < 0) && (int(thousandths2) % 1000 == 0 || thousandths2 ==
        9007199254740991))[0] ? 'is ' + (type(limit) == string ? limit : [string(double(limit) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ', but it cannot be divided; write a whole number' :
        key.startsWith('hugepages-') ? [[[key.matches(r'[\x{10000}-\x{10FFFF}]') ? key.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : key].map(units, units.substring(units.size() < 10 ? units.size()
        : 10))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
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
        [[[string(limit).find(r'^[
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
        9007199254740991 ? dyn(null) : 'is ' + (type(limit) == string ? limit : [string(double(limit) +
        0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') +
        [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0
        ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ? digits.substring(0, point) + '.' +
        digits.substring(point) : (digits + '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0',
        'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ', which is not a whole number of pages; use a
        multiple of ' + pageSize)[0])[0])[0] : null)[0]) != null ? null : !(key.contains('/') &&
        !key.contains('kubernetes.io/') && !key.startsWith('requests.') && ('requests.' +
        key).matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !('requests.' + key).matches('^[^/]{254,}/')) && !key.startsWith('hugepages-') ? (limit == null ||
        ![[[string(theRequest).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(theRequest).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0] ? dyn(null) : 'is ' + (type(theRequest) == string ? theRequest :
        [string(double(theRequest) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ', above
        its limit of ' + (type(limit) == string ? limit : [string(double(limit) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + '; lower the request or raise the limit') : limit == null ? 'has no
        limit, and cannot be overcommitted; add "' + key + ': ' + (type(theRequest) == string ? theRequest :
        [string(double(theRequest) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + '" to the
        limits' : ![[[string(theRequest).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(theRequest).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0] && ![[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(thousandths,
        thousandths != null && [[[string(theRequest).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(maximum, maximum
        != null && (maximum < thousandths || maximum == 9007199254740991 && [[[string(theRequest).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < [[[string(limit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0]))[0])[0] ? dyn(null) : 'is ' + (type(theRequest) == string ? theRequest :
        [string(double(theRequest) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' but its
        limit is ' + (type(limit) == string ? limit : [string(double(limit) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ', and it cannot be overcommitted; make them
        equal')[0])[0])[0]].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": resources' + '.requests.' + key + ' ' + error) : '')[0] : '') : '').join()).join()
    - name: denialsAtLine54
      expression: >-
        variables.scheduledContainers.map(container, [[container.?resources.orValue(dyn(null))].map(requirements,
        [[requirements.?limits.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0])[0]
        + [[requirements.?requests.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0])[0]].map(names, names.exists(name, name.startsWith('hugepages-')) && !('cpu' in
        names) && !('memory' in names))[0] ? '\n' + ('container "' + (container.?name.orValue(null) != null ?
        container.name : '') + '": resources' + ' has huge pages but neither cpu nor memory; add one of them') :
        '').join()
    - name: denialsAtLine18
      expression: >-
        variables.scheduledContainers.map(container, [container.?resizePolicy.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, item, [[container.?resizePolicy.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item2, item2.?resourceName.orValue(null) != null ? item2.resourceName :
        '')].map(values, dyn(values)[?int(i)].orValue(dyn(null)) != '' && [dyn(values.transformList(i2, item2, item2 ==
        [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": resizePolicy' + '[' + string(int(i)) +
        '].resourceName "' + [dyn(values)[?int(i)].orValue(dyn(null))].map(given, given != null ? given : '')[0] + '" is
        used twice; change or remove one') : '')[0]).join()).join()
    - name: denialsAtLine22
      expression: >-
        variables.scheduledContainers.map(container, [container.?resizePolicy.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, item, (item.?resourceName.orValue(null) != null ? item.resourceName : '')
        != '' ? [item.?resourceName.orValue(dyn(null)) == 'cpu' || item.?resourceName.orValue(dyn(null)) == 'memory' ?
        dyn(null) : 'cannot be resized; use cpu or memory'].map(error, error != null ? '\n' + ('container "' +
        (container.?name.orValue(null) != null ? container.name : '') + '": resizePolicy' + '[' + string(int(i)) + ']' +
        '.resourceName "' + (item.?resourceName.orValue(null) != null ? item.resourceName : '') + '" ' + error) : '')[0]
        : '').join()).join()
    - name: neverRestarts
      expression: variables.pod.?spec.?restartPolicy.orValue(dyn(null)) == 'Never'
    - name: denialsAtLine222
      expression: >-
        variables.scheduledContainers.map(container, [container.?resizePolicy.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].transformList(i, item, (item.?restartPolicy.orValue(null) != null ? item.restartPolicy :
        '') != '' ? [item.?restartPolicy.orValue(dyn(null)) == 'NotRequired' ? null :
        item.?restartPolicy.orValue(dyn(null)) != 'RestartContainer' ? 'is not a resize policy; use NotRequired or
        RestartContainer' : variables.neverRestarts ? dyn('cannot be honoured, as the Pod\'s restartPolicy is Never; use
        NotRequired') : null].map(error, error != null ? '\n' + ('container "' + (container.?name.orValue(null) != null
        ? container.name : '') + '": resizePolicy' + '[' + string(int(i)) + ']' + '.restartPolicy "' +
        (item.?restartPolicy.orValue(null) != null ? item.restartPolicy : '') + '" ' + error) : '')[0] :
        '').join()).join()
    - name: denialsAtLine34
      expression: >-
        [variables.pod.?spec.?overhead.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[variables.pod.?spec.?overhead.orValue(dyn(null))[?key].orValue(dyn(null))].map(quantity,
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
        multiple of ' + pageSize)[0])[0])[0] : null)[0])[0]].map(error, error != null ? '\n' + ('overhead.' + key + ' '
        + error) : '')[0]).join()
    - name: hasHugePagesAlone
      expression: >-
        [[[variables.pod.?spec.?overhead.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') && int(item) < 4294967295 ?
        string(int(item) + 10000000000) : '~' + item)].map(keys, [dyn(keys.transformMapEntry(index, key,
        {keys.transformList(at, other, other < key || other == key && at < index, other).size():
        unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0]].map(names, names.exists(name, name.startsWith('hugepages-')) && !('cpu' in names)
        && !('memory' in names))[0]
    - name: denialsAtLine36
      expression: >-
        variables.hasHugePagesAlone ? '\n' + 'overhead has huge pages but neither cpu nor memory; add one of them' : ''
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
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine45 + variables.denialsAtLine51 +
        variables.denialsAtLine54 + variables.denialsAtLine18 + variables.denialsAtLine22 + variables.denialsAtLine222 +
        variables.denialsAtLine34 + variables.denialsAtLine36 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-resources
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-resources
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-resources
  validationActions:
    - Deny
    - Audit
