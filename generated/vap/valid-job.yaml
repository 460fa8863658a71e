# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-job
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A Job, or a CronJob's template for one, has valid counts, indexes, selector, and rules for failure and success.
    source: policies-src/validation/valid-job/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - jobs
          - cronjobs
  variables:
    - name: kind
      expression: >-
        request.kind.group == '' ? request.kind.kind : request.kind.group + '/' + request.kind.kind
    - name: COUNTS
      expression: >-
        ['activeDeadlineSeconds', 'backoffLimit', 'backoffLimitPerIndex', 'completions', 'maxFailedIndexes',
        'parallelism', 'ttlSecondsAfterFinished']
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? variables.COUNTS.map(key, object.?spec[?key].orValue(null) != null ?
        [[object.spec[key]].map(count, count < 0 ? dyn('is negative; use 0 or more') : null)[0]].map(error, error !=
        null ? '\n' + ('spec.' + key + ' ' + string(int(object.spec[key])) + ' ' + error) : '')[0] : '').join() : ''
    - name: error
      expression: >-
        object.spec.managedBy.matches('^[^/]+/[!$-;=A-Z_a-z~]+$') && [object.spec.managedBy.split('/')[0]].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$'))[0] &&
        object.spec.managedBy.size() + object.spec.managedBy.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 ? dyn(null)
        : 'is not a controller\'s name; write a domain and a path, such as "example.com/controller", in at most ' +
        string(63) + ' characters'
    - name: holds
      expression: variables.error == null
    - name: holds2
      expression: "!variables.holds"
    - name: value
      expression: "'spec.managedBy \"' + object.spec.managedBy + '\" ' + variables.error"
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?managedBy.orValue(null) != null ? (variables.holds2 ? '\n' +
        variables.value : '') : '') : ''
    - name: INDEXED_ONLY
      expression: "['backoffLimitPerIndex', 'maxFailedIndexes', 'successPolicy']"
    - name: denialsAtLine14
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?completionMode.orValue(dyn(null)) != 'Indexed' ?
        variables.INDEXED_ONLY.map(key, object.?spec[?key].orValue(null) != null ? '\n' + ('spec.' + key + ' is only for
        an Indexed Job; remove it, or set completionMode to Indexed') : '').join() : '') : ''
    - name: completions
      expression: >-
        object.?spec.?completions.orValue(null) != null ? object.spec.completions :
        object.?spec.?parallelism.orValue(null) != null ? dyn(null) : 1
    - name: holds3
      expression: variables.completions == null
    - name: denialsAtLine19
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (variables.holds3 ? '\n' + 'spec.completions is missing; an Indexed Job needs the number of its indexes' : '') :
        '') : ''
    - name: holds4
      expression: "!variables.holds3"
    - name: countsPerIndex
      expression: object.?spec.?backoffLimitPerIndex.orValue(null) != null
    - name: holds5
      expression: 100000 < variables.completions
    - name: isHuge
      expression: variables.countsPerIndex && variables.holds5
    - name: maximum
      expression: "variables.isHuge ? 10000 : 100000"
    - name: error2
      expression: >-
        variables.maximum < object.spec.parallelism ? dyn('is too high for this Indexed Job; use at most ' +
        string(variables.maximum)) : null
    - name: holds6
      expression: variables.error2 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: value2
      expression: "'spec.parallelism ' + string(int(object.spec.parallelism)) + ' ' + variables.error2"
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (variables.holds4 ? (object.?spec.?parallelism.orValue(null) != null ? (variables.holds7 ? '\n' +
        variables.value2 : '') : '') : '') : '') : ''
    - name: items
      expression: "[dyn(variables.maximum), variables.completions]"
    - name: value3
      expression: variables.items.map(item, int(item)).min()
    - name: tooManyError
      expression: >-
        variables.value3 < object.spec.maxFailedIndexes ? dyn('is too high for this Indexed Job; use at most ' +
        string(variables.value3)) : null
    - name: error3
      expression: >-
        variables.countsPerIndex ? variables.tooManyError : 'needs backoffLimitPerIndex; set that too'
    - name: holds8
      expression: variables.error3 == null
    - name: holds9
      expression: "!variables.holds8"
    - name: value4
      expression: >-
        'spec.maxFailedIndexes ' + string(int(object.spec.maxFailedIndexes)) + ' ' + variables.error3
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (variables.holds4 ? (object.?spec.?maxFailedIndexes.orValue(null) != null ? (variables.holds9 ? '\n' +
        variables.value4 : '') : '') : '') : '') : ''
    - name: denialsAtLine31
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (variables.holds4 ? (variables.isHuge ? (object.?spec.?maxFailedIndexes.orValue(null) == null ? '\n' +
        'spec.maxFailedIndexes is missing; set it when backoffLimitPerIndex is used with over 100000 completions' : '')
        : '') : '') : '') : ''
    - name: value5
      expression: >-
        (object.?spec.?successPolicy.?rules.orValue(null) != null ? object.spec.successPolicy.rules : []).size()
    - name: holds10
      expression: 20 < variables.value5
    - name: value6
      expression: string(variables.value5)
    - name: value7
      expression: "'spec.successPolicy has ' + variables.value6 + ' rules; keep at most 20'"
    - name: denialsAtLine47
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ? (variables.holds4 ? (variables.holds10 ? '\n' +
        variables.value7 : '') : '') : '') : '') : ''
    - name: denialsAtLine53
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ? (variables.holds4 ?
        [object.?spec.?successPolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?succeededIndexes.orValue(null) == null ? (rule.?succeededCount.orValue(null)
        == null ? '\n' + ('spec.successPolicy.rules[' + string(int(i)) + ']' + ' is empty; set succeededIndexes or
        succeededCount') : '') : '').join() : '') : '') : '') : ''
    - name: denialsAtLine225
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ? (variables.holds4 ?
        [object.?spec.?successPolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?succeededIndexes.orValue(null) != null ? [rule.succeededIndexes == '' ? null
        : !rule.succeededIndexes.matches(r'^\+?\d+(?:-\+?\d+)?(?:,\+?\d+(?:-\+?\d+)?)*$') ? 'is not a list of indexes;
        write one such as "1,3-5"' : [([rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]) +
        [[[rule.succeededIndexes.matches(r'[\x{10000}-\x{10FFFF}]') ? rule.succeededIndexes.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : rule.succeededIndexes].map(units,
        units.substring([[[rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]]).map(item,
        [item.find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0])].map(bounds, bounds.exists(bound, bound == bound &&
        variables.completions <= bound) ? 'goes beyond the last index; stay below ' + string(int(variables.completions))
        : !bounds.exists(index, bound, index != 0 && ![[dyn(bounds)[?index - 1].orValue(dyn(null))].map(given, given !=
        null ? given : 0)[0]].map(left, left == left && bound == bound && left < bound)[0]) ? dyn(null) : 'is out of
        order; make each number higher than the one before')[0]].map(error, error != null ? '\n' +
        ('spec.successPolicy.rules[' + string(int(i)) + ']' + '.succeededIndexes "' + rule.succeededIndexes + '" ' +
        error) : '')[0] : '').join() : '') : '') : '') : ''
    - name: denialsAtLine226
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ? (variables.holds4 ?
        [object.?spec.?successPolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?succeededIndexes.orValue(null) == null || (rule.succeededIndexes == '' ?
        null : !rule.succeededIndexes.matches(r'^\+?\d+(?:-\+?\d+)?(?:,\+?\d+(?:-\+?\d+)?)*$') ? 'is not a list of
        indexes; write one such as "1,3-5"' : [([rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]) +
        [[[rule.succeededIndexes.matches(r'[\x{10000}-\x{10FFFF}]') ? rule.succeededIndexes.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : rule.succeededIndexes].map(units,
        units.substring([[[rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]]).map(item,
        [item.find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0])].map(bounds, bounds.exists(bound, bound == bound &&
        variables.completions <= bound) ? 'goes beyond the last index; stay below ' + string(int(variables.completions))
        : !bounds.exists(index, bound, index != 0 && ![[dyn(bounds)[?index - 1].orValue(dyn(null))].map(given, given !=
        null ? given : 0)[0]].map(left, left == left && bound == bound && left < bound)[0]) ? dyn(null) : 'is out of
        order; make each number higher than the one before')[0]) == null ? (rule.?succeededCount.orValue(null) != null ?
        [rule.succeededCount < 0 || [rule.?succeededIndexes.orValue(null) == null ? variables.completions : ([0.0] +
        (rule.succeededIndexes != '' ? rule.succeededIndexes.split(',').map(range, [range.split('-')[0]].map(first,
        [[dyn(range.split('-'))[?1].orValue(dyn(null))].map(given, given != null ? given : first)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] -
        [first.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] + 1.0)[0]) :
        []).map(item, item)).sum()].map(left, left == left && left < rule.succeededCount)[0] ? dyn('is out of range; use
        0 to ' + [string(double(rule.?succeededIndexes.orValue(null) == null ? variables.completions : ([0.0] +
        (rule.succeededIndexes != '' ? rule.succeededIndexes.split(',').map(range, [range.split('-')[0]].map(first,
        [[dyn(range.split('-'))[?1].orValue(dyn(null))].map(given, given != null ? given : first)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] -
        [first.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] + 1.0)[0]) :
        []).map(item, item)).sum()) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) :
        null].map(error, error != null ? '\n' + ('spec.successPolicy.rules[' + string(int(i)) + ']' + '.succeededCount '
        + string(int(rule.succeededCount)) + ' ' + error) : '')[0] : '') : '').join() : '') : '') : '') : ''
    - name: denialsAtLine11
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        (object.?spec.?template.?spec.?restartPolicy.orValue(dyn(null)) == 'OnFailure' ? '\n' + 'spec.podFailurePolicy
        cannot be used with restartPolicy OnFailure; set that to Never' : '') : '') : ''
    - name: denialsAtLine18
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        (object.?spec.?podReplacementPolicy.orValue(dyn(null)) == 'TerminatingOrFailed' ? '\n' +
        'spec.podReplacementPolicy must be Failed when there is a podFailurePolicy; remove it' : '') : '') : ''
    - name: value8
      expression: >-
        (object.?spec.?podFailurePolicy.?rules.orValue(null) != null ? object.spec.podFailurePolicy.rules : []).size()
    - name: holds11
      expression: 20 < variables.value8
    - name: value9
      expression: string(variables.value8)
    - name: value10
      expression: "'spec.podFailurePolicy has ' + variables.value9 + ' rules; keep at most 20'"
    - name: denialsAtLine24
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ? (variables.holds11
        ? '\n' + variables.value10 : '') : '') : ''
    - name: denialsAtLine312
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?action.orValue(dyn(null)) == 'FailIndex' ?
        (object.?spec.?backoffLimitPerIndex.orValue(null) == null ? '\n' + ('spec.podFailurePolicy.rules[' +
        string(int(i)) + ']' + '.action FailIndex needs backoffLimitPerIndex; set that too') : '') : '').join() : '') :
        ''
    - name: denialsAtLine34
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, (rule.?onExitCodes.orValue(null) != null) == (0 <
        (rule.?onPodConditions.orValue(null) != null ? rule.onPodConditions : []).size()) ? '\n' +
        ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' + ' needs exactly one of onExitCodes and onPodConditions;
        give each its own rule') : '').join() : '') : ''
    - name: initContainers
      expression: >-
        object.?spec.?template.?spec.?initContainers.orValue(null) != null ? object.spec.template.spec.initContainers :
        []
    - name: containers
      expression: >-
        object.?spec.?template.?spec.?containers.orValue(null) != null ? object.spec.template.spec.containers : []
    - name: items2
      expression: "object.?spec.?template.?spec.orValue(null) == null ? null : variables.containers"
    - name: items3
      expression: "variables.items2 != null ? variables.items2 : []"
    - name: items4
      expression: variables.initContainers + variables.items3
    - name: containers2
      expression: "variables.items4.map(item, item.?name.orValue(null) != null ? item.name : '')"
    - name: denialsAtLine227
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        (rule.?onExitCodes.?containerName.orValue(null) != null ? [rule.onExitCodes.containerName in
        variables.containers2 ? dyn(null) : 'is not a container of the Pod template; name one, or remove it'].map(error,
        error != null ? '\n' + ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes' + '.containerName
        "' + rule.onExitCodes.containerName + '" ' + error) : '')[0] : '') : '').join() : '') : ''
    - name: denialsAtLine55
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        [(rule.?onExitCodes.?values.orValue(null) != null ? rule.onExitCodes.values : []).size()].map(value, 255 < value
        ? '\n' + ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes' + '.values has ' +
        string(value) + ' exit codes; list at most 255') : '')[0] : '').join() : '') : ''
    - name: denialsAtLine58
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        (rule.?onExitCodes.?operator.orValue(dyn(null)) == 'In' ? (0 in (rule.?onExitCodes.?values.orValue(null) != null
        ? rule.onExitCodes.values : []) ? '\n' + ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes'
        + '.values has 0, which is no failure; remove it, or use the operator NotIn') : '') : '') : '').join() : '') :
        ''
    - name: denialsAtLine61
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        ([rule.?onExitCodes.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(index, value, 0
        < index && (value != null ? value : 0) <= [(rule.?onExitCodes.?values.orValue(null) != null ?
        rule.onExitCodes.values : [])[?int(index) - 1].orValue(dyn(null))].map(given, given != null ? given : 0)[0]) ?
        '\n' + ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes' + '.values is out of order; list
        each exit code once, from low to high') : '') : '').join() : '') : ''
    - name: denialsAtLine39
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, 20 < (rule.?onPodConditions.orValue(null) != null ? rule.onPodConditions :
        []).size() ? '\n' + ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onPodConditions has ' +
        string((rule.?onPodConditions.orValue(null) != null ? rule.onPodConditions : []).size()) + ' items; keep at most
        20') : '').join() : '') : ''
    - name: denialsAtLine228
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?onPodConditions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Condition, (Condition.?type.orValue(null) != null ? Condition.type : '') != '' ?
        [[Condition.?type.orValue(null) != null ? Condition.type : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('spec.podFailurePolicy.rules[' + string(int(i)) + ']' +
        '.onPodConditions[' + string(int(i2)) + ']' + '.type "' + (Condition.?type.orValue(null) != null ?
        Condition.type : '') + '" ' + error) : '')[0] : '').join()).join() : '') : ''
    - name: choices
      expression: "['True', 'False', 'Unknown']"
    - name: denialsAtLine229
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?onPodConditions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Condition, (Condition.?status.orValue(null) != null ? Condition.status : '') != '' ?
        [(Condition.?status.orValue(null) != null ? Condition.status : '') in variables.choices ? dyn(null) : 'is not
        supported; use one of True, False, Unknown'].map(error, error != null ? '\n' + ('spec.podFailurePolicy.rules[' +
        string(int(i)) + ']' + '.onPodConditions[' + string(int(i2)) + ']' + '.status "' +
        (Condition.?status.orValue(null) != null ? Condition.status : '') + '" ' + error) : '')[0] : '').join()).join()
        : '') : ''
    - name: holds12
      expression: "(object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') != ''"
    - name: holds13
      expression: >-
        variables.holds12 || (object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : '')
        == ''
    - name: value11
      expression: >-
        [[[object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : ''].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0, units.size() < 58 ? units.size() :
        58))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value12
      expression: variables.value11 + 'xxxxx'
    - name: finalName
      expression: >-
        variables.holds13 ? (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') :
        variables.value12
    - name: value13
      expression: variables.finalName.size() + variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds14
      expression: variables.value13 <= 253
    - name: holds15
      expression: >-
        variables.finalName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
    - name: holds16
      expression: 63 < variables.value13
    - name: value14
      expression: string(variables.value13)
    - name: value15
      expression: >-
        'metadata.name has ' + variables.value14 + ' characters, but a Job\'s name becomes a label; use at most 63'
    - name: denialsAtLine15
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ? (variables.holds14 ? (variables.holds15 ?
        (object.?spec.?manualSelector.orValue(dyn(null)) != true ? (variables.holds16 ? '\n' + variables.value15 : '') :
        '') : '') : '') : '') : ''
    - name: holds17
      expression: "!variables.holds16"
    - name: holds18
      expression: object.?spec.?manualSelector.orValue(dyn(null)) == true || variables.holds17
    - name: completions2
      expression: "variables.completions != null ? variables.completions : 0"
    - name: holds19
      expression: 0 < variables.completions2
    - name: value16
      expression: int(variables.completions2) - 1
    - name: value17
      expression: string(variables.value16)
    - name: lastHost
      expression: variables.finalName + '-' + variables.value17
    - name: value18
      expression: variables.lastHost.size() + variables.lastHost.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds20
      expression: variables.value18 <= 63
    - name: holds21
      expression: "!variables.holds20"
    - name: holds22
      expression: variables.lastHost.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$')
    - name: holds23
      expression: "!variables.holds22"
    - name: holds24
      expression: variables.holds21 || variables.holds23
    - name: value19
      expression: >-
        'metadata.name gives the last Pod of this Indexed Job the host name "' + variables.lastHost + '", which is not a
        DNS label; use a shorter name without dots'
    - name: denialsAtLine21
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ? (variables.holds14 ? (variables.holds15 ?
        (variables.holds18 ? (object.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ? (variables.holds19 ?
        (variables.holds24 ? '\n' + variables.value19 : '') : '') : '') : '') : '') : '') : '') : ''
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
    - name: items5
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
      expression: variables.labelErrors + variables.items5
    - name: denialsAtLine8
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        (object.?spec.?manualSelector.orValue(dyn(null)) == true ? (object.?spec.?selector.orValue(null) != null ?
        variables.errors.map(error, '\n' + ('spec.selector ' + error)).join() : '') : '') : '') : ''
    - name: value20
      expression: variables.errors.size()
    - name: holds25
      expression: 0 < variables.value20
    - name: holds26
      expression: "!variables.holds25"
    - name: unequal
      expression: >-
        [object.?spec.?selector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [object.?spec.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null)) != value ? [[key, value]] :
        [])[0]).map(found, found.size() == 1, found[0])
    - name: items6
      expression: variables.unequal.map(item, item[0])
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
    - name: items7
      expression: "variables.unmet.map(item, item.?key.orValue(null) != null ? item.key : '')"
    - name: unmatchedKeys
      expression: variables.items6 + variables.items7
    - name: denialsAtLine192
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        (object.?spec.?manualSelector.orValue(dyn(null)) == true ? (object.?spec.?selector.orValue(null) != null ?
        (variables.holds26 ? variables.unmatchedKeys.map(key, '\n' +
        [object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [object.?spec.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value2, 'spec.selector
        does not match the Pod template, which has ' + (value == null ? 'no label "' + key + '"' : 'the label "' + key +
        ': ' + value + '"') + '; ' + (value2 == null || value2 == value ? 'make it meet the selector\'s expression' :
        'give it "' + key + ': ' + value2 + '"') + ', or change the selector')[0])[0]).join() : '') : '') : '') : '') :
        ''
    - name: denialsAtLine342
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        (object.?spec.?manualSelector.orValue(dyn(null)) == true ? (object.?spec.?selector.orValue(null) == null ? '\n'
        + 'spec.selector is missing, though manualSelector is true; remove manualSelector' : '') : '') : '') : ''
    - name: generatedLabels
      expression: >-
        dyn({'job-name': variables.finalName, 'controller-uid': object.?metadata.?uid.orValue(null) != null ?
        object.metadata.uid : '(not yet known)', 'batch.kubernetes.io/job-name': variables.finalName,
        'batch.kubernetes.io/controller-uid': object.?metadata.?uid.orValue(null) != null ? object.metadata.uid : '(not
        yet known)'})
    - name: unequal2
      expression: >-
        [object.?spec.?selector.?matchLabels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [object.?spec.?selector.?matchLabels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        variables.generatedLabels[?key].orValue(dyn(null)) != value ? [[key, value]] : [])[0]).map(found, found.size()
        == 1, found[0])
    - name: items8
      expression: variables.unequal2.map(item, item[0])
    - name: unmet2
      expression: >-
        [object.?spec.?selector.?matchExpressions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(term, (term.?key.orValue(null) != null ? term.key : '') != '' && (term.?operator.orValue(null) !=
        null ? term.operator : '') != '' && ![{'matchExpressions': dyn([term != null ? term : {}])}].map(selector,
        !selector.matchExpressions.exists(requirement, ![[requirement.?key.orValue(null) != null ? requirement.key :
        ''].map(key, key in variables.generatedLabels ? variables.generatedLabels[?key].orValue(dyn(null)) :
        null)[0]].map(value, value == null && (requirement.?operator.orValue(dyn(null)) == 'NotIn' ||
        requirement.?operator.orValue(dyn(null)) == 'DoesNotExist') || value != null &&
        (requirement.?operator.orValue(dyn(null)) == 'Exists' || (requirement.?operator.orValue(null) != null ?
        requirement.operator : '') == (value in (requirement.?values.orValue(null) != null ? requirement.values : []) ?
        'In' : 'NotIn')))[0]))[0], term != null ? term : {})
    - name: items9
      expression: "variables.unmet2.map(item, item.?key.orValue(null) != null ? item.key : '')"
    - name: unmatchedKeys2
      expression: variables.items8 + variables.items9
    - name: unmatched
      expression: "object.?spec.?selector.orValue(null) != null ? variables.unmatchedKeys2 : []"
    - name: value21
      expression: variables.unmatched.size()
    - name: holds27
      expression: 0 < variables.value21
    - name: holds28
      expression: variables.holds27 || variables.holds25
    - name: denialsAtLine41
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        (object.?spec.?manualSelector.orValue(dyn(null)) != true ? (variables.holds28 ? '\n' + 'spec.selector is not the
        one that the API server generates; remove it, or set manualSelector to true' : '') : '') : '') : ''
    - name: denialsAtLine49
      expression: >-
        object.?spec.orValue(null) != null ? (request.operation == 'CREATE' ?
        (object.?spec.?manualSelector.orValue(dyn(null)) != true ?
        [object.?spec.?template.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key,
        [object.?spec.?template.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        (variables.generatedLabels[?key].orValue(null) != null ? variables.generatedLabels[key] : value) != value ? '\n'
        + ('the Pod template has the label "' + key + ': ' + value + '", but the API server sets it for each Job; remove
        it') : '')[0]).join() : '') : '') : ''
    - name: denialsAtLine2210
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ? variables.COUNTS.map(key,
        object.?spec.?jobTemplate.?spec[?key].orValue(null) != null ? [[object.spec.jobTemplate.spec[key]].map(count,
        count < 0 ? dyn('is negative; use 0 or more') : null)[0]].map(error, error != null ? '\n' +
        ('spec.jobTemplate.spec.' + key + ' ' + string(int(object.spec.jobTemplate.spec[key])) + ' ' + error) : '')[0] :
        '').join() : ''
    - name: error4
      expression: >-
        object.spec.jobTemplate.spec.managedBy.matches('^[^/]+/[!$-;=A-Z_a-z~]+$') &&
        [object.spec.jobTemplate.spec.managedBy.split('/')[0]].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$'))[0] &&
        object.spec.jobTemplate.spec.managedBy.size() +
        object.spec.jobTemplate.spec.managedBy.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 ? dyn(null) : 'is not a
        controller\'s name; write a domain and a path, such as "example.com/controller", in at most ' + string(63) + '
        characters'
    - name: holds29
      expression: variables.error4 == null
    - name: holds30
      expression: "!variables.holds29"
    - name: value22
      expression: >-
        'spec.jobTemplate.spec.managedBy "' + object.spec.jobTemplate.spec.managedBy + '" ' + variables.error4
    - name: denialsAtLine2211
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?managedBy.orValue(null) != null ? (variables.holds30 ? '\n' +
        variables.value22 : '') : '') : ''
    - name: denialsAtLine142
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) != 'Indexed' ?
        variables.INDEXED_ONLY.map(key, object.?spec.?jobTemplate.?spec[?key].orValue(null) != null ? '\n' +
        ('spec.jobTemplate.spec.' + key + ' is only for an Indexed Job; remove it, or set completionMode to Indexed') :
        '').join() : '') : ''
    - name: denialsAtLine193
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) == null ? '\n' + 'spec.jobTemplate.spec.completions
        is missing; an Indexed Job needs the number of its indexes' : '') : '') : ''
    - name: countsPerIndex2
      expression: object.?spec.?jobTemplate.?spec.?backoffLimitPerIndex.orValue(null) != null
    - name: holds31
      expression: 100000 < object.spec.jobTemplate.spec.completions
    - name: isHuge2
      expression: variables.countsPerIndex2 && variables.holds31
    - name: maximum2
      expression: "variables.isHuge2 ? 10000 : 100000"
    - name: error5
      expression: >-
        variables.maximum2 < object.spec.jobTemplate.spec.parallelism ? dyn('is too high for this Indexed Job; use at
        most ' + string(variables.maximum2)) : null
    - name: holds32
      expression: variables.error5 == null
    - name: holds33
      expression: "!variables.holds32"
    - name: value23
      expression: >-
        'spec.jobTemplate.spec.parallelism ' + string(int(object.spec.jobTemplate.spec.parallelism)) + ' ' +
        variables.error5
    - name: denialsAtLine2212
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?parallelism.orValue(null) != null ? (variables.holds33 ? '\n' +
        variables.value23 : '') : '') : '') : '') : ''
    - name: items10
      expression: "[dyn(variables.maximum2), object.spec.jobTemplate.spec.completions]"
    - name: value24
      expression: variables.items10.map(item, int(item)).min()
    - name: tooManyError2
      expression: >-
        variables.value24 < object.spec.jobTemplate.spec.maxFailedIndexes ? dyn('is too high for this Indexed Job; use
        at most ' + string(variables.value24)) : null
    - name: error6
      expression: >-
        variables.countsPerIndex2 ? variables.tooManyError2 : 'needs backoffLimitPerIndex; set that too'
    - name: holds34
      expression: variables.error6 == null
    - name: holds35
      expression: "!variables.holds34"
    - name: value25
      expression: >-
        'spec.jobTemplate.spec.maxFailedIndexes ' + string(int(object.spec.jobTemplate.spec.maxFailedIndexes)) + ' ' +
        variables.error6
    - name: denialsAtLine2213
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?maxFailedIndexes.orValue(null) != null ? (variables.holds35 ? '\n' +
        variables.value25 : '') : '') : '') : '') : ''
    - name: denialsAtLine313
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ? (variables.isHuge2 ?
        (object.?spec.?jobTemplate.?spec.?maxFailedIndexes.orValue(null) == null ? '\n' +
        'spec.jobTemplate.spec.maxFailedIndexes is missing; set it when backoffLimitPerIndex is used with over 100000
        completions' : '') : '') : '') : '') : ''
    - name: rules
      expression: >-
        object.?spec.?jobTemplate.?spec.?successPolicy.?rules.orValue(null) != null ?
        object.spec.jobTemplate.spec.successPolicy.rules : []
    - name: value26
      expression: variables.rules.size()
    - name: holds36
      expression: 20 < variables.value26
    - name: value27
      expression: string(variables.value26)
    - name: value28
      expression: "'spec.jobTemplate.spec.successPolicy has ' + variables.value27 + ' rules; keep at most 20'"
    - name: denialsAtLine472
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ? (variables.holds36 ? '\n' +
        variables.value28 : '') : '') : '') : '') : ''
    - name: denialsAtLine532
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?successPolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?succeededIndexes.orValue(null) == null ? (rule.?succeededCount.orValue(null)
        == null ? '\n' + ('spec.jobTemplate.spec.successPolicy.rules[' + string(int(i)) + ']' + ' is empty; set
        succeededIndexes or succeededCount') : '') : '').join() : '') : '') : '') : ''
    - name: denialsAtLine2214
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?successPolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?succeededIndexes.orValue(null) != null ? [rule.succeededIndexes == '' ? null
        : !rule.succeededIndexes.matches(r'^\+?\d+(?:-\+?\d+)?(?:,\+?\d+(?:-\+?\d+)?)*$') ? 'is not a list of indexes;
        write one such as "1,3-5"' : [([rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]) +
        [[[rule.succeededIndexes.matches(r'[\x{10000}-\x{10FFFF}]') ? rule.succeededIndexes.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : rule.succeededIndexes].map(units,
        units.substring([[[rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]]).map(item,
        [item.find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0])].map(bounds, bounds.exists(bound, bound == bound &&
        object.spec.jobTemplate.spec.completions <= bound) ? 'goes beyond the last index; stay below ' +
        string(int(object.spec.jobTemplate.spec.completions)) : !bounds.exists(index, bound, index != 0 &&
        ![[dyn(bounds)[?index - 1].orValue(dyn(null))].map(given, given != null ? given : 0)[0]].map(left, left == left
        && bound == bound && left < bound)[0]) ? dyn(null) : 'is out of order; make each number higher than the one
        before')[0]].map(error, error != null ? '\n' + ('spec.jobTemplate.spec.successPolicy.rules[' + string(int(i)) +
        ']' + '.succeededIndexes "' + rule.succeededIndexes + '" ' + error) : '')[0] : '').join() : '') : '') : '') : ''
    - name: denialsAtLine2215
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?successPolicy.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?completionMode.orValue(dyn(null)) == 'Indexed' ?
        (object.?spec.?jobTemplate.?spec.?completions.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?successPolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?succeededIndexes.orValue(null) == null || (rule.succeededIndexes == '' ?
        null : !rule.succeededIndexes.matches(r'^\+?\d+(?:-\+?\d+)?(?:,\+?\d+(?:-\+?\d+)?)*$') ? 'is not a list of
        indexes; write one such as "1,3-5"' : [([rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]) +
        [[[rule.succeededIndexes.matches(r'[\x{10000}-\x{10FFFF}]') ? rule.succeededIndexes.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : rule.succeededIndexes].map(units,
        units.substring([[[rule.succeededIndexes.findAll(r'[,\-]', -1)].map(matches,
        rule.succeededIndexes.findAll(r'(?s:.*?)(?:[,\-])', -1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]]).map(item,
        [item.find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0])].map(bounds, bounds.exists(bound, bound == bound &&
        object.spec.jobTemplate.spec.completions <= bound) ? 'goes beyond the last index; stay below ' +
        string(int(object.spec.jobTemplate.spec.completions)) : !bounds.exists(index, bound, index != 0 &&
        ![[dyn(bounds)[?index - 1].orValue(dyn(null))].map(given, given != null ? given : 0)[0]].map(left, left == left
        && bound == bound && left < bound)[0]) ? dyn(null) : 'is out of order; make each number higher than the one
        before')[0]) == null ? (rule.?succeededCount.orValue(null) != null ? [rule.succeededCount < 0 ||
        [rule.?succeededIndexes.orValue(null) == null ? object.spec.jobTemplate.spec.completions : ([0.0] +
        (rule.succeededIndexes != '' ? rule.succeededIndexes.split(',').map(range, [range.split('-')[0]].map(first,
        [[dyn(range.split('-'))[?1].orValue(dyn(null))].map(given, given != null ? given : first)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] -
        [first.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] + 1.0)[0]) :
        []).map(item, item)).sum()].map(left, left == left && left < rule.succeededCount)[0] ? dyn('is out of range; use
        0 to ' + [string(double(rule.?succeededIndexes.orValue(null) == null ? object.spec.jobTemplate.spec.completions
        : ([0.0] + (rule.succeededIndexes != '' ? rule.succeededIndexes.split(',').map(range,
        [range.split('-')[0]].map(first, [[dyn(range.split('-'))[?1].orValue(dyn(null))].map(given, given != null ?
        given : first)[0].find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] -
        [first.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0] + 1.0)[0]) :
        []).map(item, item)).sum()) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) :
        null].map(error, error != null ? '\n' + ('spec.jobTemplate.spec.successPolicy.rules[' + string(int(i)) + ']' +
        '.succeededCount ' + string(int(rule.succeededCount)) + ' ' + error) : '')[0] : '') : '').join() : '') : '') :
        '') : ''
    - name: holds37
      expression: >-
        object.?spec.?jobTemplate.?spec.?template.?spec.?restartPolicy.orValue(dyn(null)) == 'OnFailure'
    - name: denialsAtLine112
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ? (variables.holds37 ? '\n' +
        'spec.jobTemplate.spec.podFailurePolicy cannot be used with restartPolicy OnFailure; set that to Never' : '') :
        '') : ''
    - name: denialsAtLine182
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podReplacementPolicy.orValue(dyn(null)) == 'TerminatingOrFailed' ? '\n' +
        'spec.jobTemplate.spec.podReplacementPolicy must be Failed when there is a podFailurePolicy; remove it' : '') :
        '') : ''
    - name: rules2
      expression: >-
        object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(null) != null ?
        object.spec.jobTemplate.spec.podFailurePolicy.rules : []
    - name: value29
      expression: variables.rules2.size()
    - name: holds38
      expression: 20 < variables.value29
    - name: value30
      expression: string(variables.value29)
    - name: value31
      expression: >-
        'spec.jobTemplate.spec.podFailurePolicy has ' + variables.value30 + ' rules; keep at most 20'
    - name: denialsAtLine242
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ? (variables.holds38 ? '\n' +
        variables.value31 : '') : '') : ''
    - name: denialsAtLine314
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?action.orValue(dyn(null)) == 'FailIndex' ?
        (object.?spec.?jobTemplate.?spec.?backoffLimitPerIndex.orValue(null) == null ? '\n' +
        ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.action FailIndex needs
        backoffLimitPerIndex; set that too') : '') : '').join() : '') : ''
    - name: denialsAtLine343
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, (rule.?onExitCodes.orValue(null) != null) == (0 <
        (rule.?onPodConditions.orValue(null) != null ? rule.onPodConditions : []).size()) ? '\n' +
        ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + ' needs exactly one of onExitCodes and
        onPodConditions; give each its own rule') : '').join() : '') : ''
    - name: initContainers2
      expression: >-
        object.?spec.?jobTemplate.?spec.?template.?spec.?initContainers.orValue(null) != null ?
        object.spec.jobTemplate.spec.template.spec.initContainers : []
    - name: containers3
      expression: >-
        object.?spec.?jobTemplate.?spec.?template.?spec.?containers.orValue(null) != null ?
        object.spec.jobTemplate.spec.template.spec.containers : []
    - name: items11
      expression: >-
        object.?spec.?jobTemplate.?spec.?template.?spec.orValue(null) == null ? null : variables.containers3
    - name: items12
      expression: "variables.items11 != null ? variables.items11 : []"
    - name: items13
      expression: variables.initContainers2 + variables.items12
    - name: containers4
      expression: "variables.items13.map(item, item.?name.orValue(null) != null ? item.name : '')"
    - name: denialsAtLine2216
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        (rule.?onExitCodes.?containerName.orValue(null) != null ? [rule.onExitCodes.containerName in
        variables.containers4 ? dyn(null) : 'is not a container of the Pod template; name one, or remove it'].map(error,
        error != null ? '\n' + ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes'
        + '.containerName "' + rule.onExitCodes.containerName + '" ' + error) : '')[0] : '') : '').join() : '') : ''
    - name: denialsAtLine552
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        [(rule.?onExitCodes.?values.orValue(null) != null ? rule.onExitCodes.values : []).size()].map(value, 255 < value
        ? '\n' + ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes' + '.values has
        ' + string(value) + ' exit codes; list at most 255') : '')[0] : '').join() : '') : ''
    - name: denialsAtLine582
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        (rule.?onExitCodes.?operator.orValue(dyn(null)) == 'In' ? (0 in (rule.?onExitCodes.?values.orValue(null) != null
        ? rule.onExitCodes.values : []) ? '\n' + ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']'
        + '.onExitCodes' + '.values has 0, which is no failure; remove it, or use the operator NotIn') : '') : '') :
        '').join() : '') : ''
    - name: denialsAtLine612
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, rule.?onExitCodes.orValue(null) != null ?
        ([rule.?onExitCodes.?values.orValue(dyn(null))].map(given, given != null ? given : [])[0].exists(index, value, 0
        < index && (value != null ? value : 0) <= [(rule.?onExitCodes.?values.orValue(null) != null ?
        rule.onExitCodes.values : [])[?int(index) - 1].orValue(dyn(null))].map(given, given != null ? given : 0)[0]) ?
        '\n' + ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onExitCodes' + '.values is
        out of order; list each exit code once, from low to high') : '') : '').join() : '') : ''
    - name: denialsAtLine392
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, 20 < (rule.?onPodConditions.orValue(null) != null ? rule.onPodConditions :
        []).size() ? '\n' + ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onPodConditions
        has ' + string((rule.?onPodConditions.orValue(null) != null ? rule.onPodConditions : []).size()) + ' items; keep
        at most 20') : '').join() : '') : ''
    - name: denialsAtLine2217
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?onPodConditions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Condition, (Condition.?type.orValue(null) != null ? Condition.type : '') != '' ?
        [[Condition.?type.orValue(null) != null ? Condition.type : ''].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('spec.jobTemplate.spec.podFailurePolicy.rules[' +
        string(int(i)) + ']' + '.onPodConditions[' + string(int(i2)) + ']' + '.type "' + (Condition.?type.orValue(null)
        != null ? Condition.type : '') + '" ' + error) : '')[0] : '').join()).join() : '') : ''
    - name: denialsAtLine2218
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ?
        (object.?spec.?jobTemplate.?spec.?podFailurePolicy.orValue(null) != null ?
        [object.?spec.?jobTemplate.?spec.?podFailurePolicy.?rules.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i, rule, [rule.?onPodConditions.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].transformList(i2, Condition, (Condition.?status.orValue(null) != null ? Condition.status : '') != '' ?
        [(Condition.?status.orValue(null) != null ? Condition.status : '') in variables.choices ? dyn(null) : 'is not
        supported; use one of True, False, Unknown'].map(error, error != null ? '\n' +
        ('spec.jobTemplate.spec.podFailurePolicy.rules[' + string(int(i)) + ']' + '.onPodConditions[' + string(int(i2))
        + ']' + '.status "' + (Condition.?status.orValue(null) != null ? Condition.status : '') + '" ' + error) : '')[0]
        : '').join()).join() : '') : ''
    - name: holds39
      expression: >-
        object.?spec.?jobTemplate.?spec.?selector.orValue(null) != null ||
        object.?spec.?jobTemplate.?spec.?manualSelector.orValue(dyn(null)) == true
    - name: key
      expression: >-
        object.?spec.?jobTemplate.?spec.?selector.orValue(null) != null ? 'selector' : 'manualSelector'
    - name: value32
      expression: >-
        'spec.jobTemplate.spec.' + variables.key + ' cannot be set, as each Job of a CronJob gets a selector of its own;
        remove it'
    - name: denialsAtLine66
      expression: >-
        object.?spec.?jobTemplate.?spec.orValue(null) != null ? (variables.holds39 ? '\n' + variables.value32 : '') : ''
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
        !variables.onlyRemovesFinalizers ? (variables.kind == 'batch/Job' ? [variables.denialsAtLine22,
        variables.denialsAtLine222, variables.denialsAtLine14, variables.denialsAtLine19, variables.denialsAtLine223,
        variables.denialsAtLine224, variables.denialsAtLine31, variables.denialsAtLine47, variables.denialsAtLine53,
        variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine11, variables.denialsAtLine18,
        variables.denialsAtLine24, variables.denialsAtLine312, variables.denialsAtLine34, variables.denialsAtLine227,
        variables.denialsAtLine55, variables.denialsAtLine58, variables.denialsAtLine61, variables.denialsAtLine39,
        variables.denialsAtLine228, variables.denialsAtLine229, variables.denialsAtLine15, variables.denialsAtLine21,
        variables.denialsAtLine8, variables.denialsAtLine192, variables.denialsAtLine342, variables.denialsAtLine41,
        variables.denialsAtLine49].join() : '') + (variables.kind == 'batch/CronJob' ? [variables.denialsAtLine2210,
        variables.denialsAtLine2211, variables.denialsAtLine142, variables.denialsAtLine193,
        variables.denialsAtLine2212, variables.denialsAtLine2213, variables.denialsAtLine313,
        variables.denialsAtLine472, variables.denialsAtLine532, variables.denialsAtLine2214,
        variables.denialsAtLine2215, variables.denialsAtLine112, variables.denialsAtLine182, variables.denialsAtLine242,
        variables.denialsAtLine314, variables.denialsAtLine343, variables.denialsAtLine2216, variables.denialsAtLine552,
        variables.denialsAtLine582, variables.denialsAtLine612, variables.denialsAtLine392, variables.denialsAtLine2217,
        variables.denialsAtLine2218, variables.denialsAtLine66].join() : '') : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-job
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-job
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-job
  validationActions:
    - Deny
    - Audit
