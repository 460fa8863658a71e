# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-pod-annotations
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: The Pod annotations that the API server reads are valid, and agree with the Pod's fields.
    source: policies-src/validation/valid-pod-annotations/policy.ts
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
    - name: value
      expression: >-
        'localhost/' + (variables.pod.?spec.?securityContext.?seccompProfile.?localhostProfile.orValue(null) != null ?
        variables.pod.spec.securityContext.seccompProfile.localhostProfile : '')
    - name: value2
      expression: >-
        variables.pod.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Localhost' ?
        dyn(variables.value) : null
    - name: value3
      expression: >-
        variables.pod.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'Unconfined' ? 'unconfined' :
        variables.value2
    - name: asAnnotation
      expression: >-
        variables.pod.?spec.?securityContext.?seccompProfile.?type.orValue(dyn(null)) == 'RuntimeDefault' ?
        'runtime/default' : variables.value3
    - name: expected
      expression: >-
        variables.pod.?spec.?securityContext.?seccompProfile.orValue(null) != null ? variables.asAnnotation :
        variables.pod.?spec.?securityContext.?seccompProfile.orValue(dyn(null))
    - name: holds
      expression: variables.expected == null
    - name: holds2
      expression: "!variables.holds"
    - name: initContainers
      expression: >-
        variables.pod.?spec.?initContainers.orValue(null) != null ? variables.pod.spec.initContainers : []
    - name: containers
      expression: "variables.pod.?spec.?containers.orValue(null) != null ? variables.pod.spec.containers : []"
    - name: ephemeralContainers
      expression: >-
        variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers : []
    - name: allContainers
      expression: variables.initContainers + variables.containers + variables.ephemeralContainers
    - name: holds3
      expression: >-
        variables.pod.?spec.?os.orValue(null) != null && variables.pod.?spec.?os.?name.orValue(dyn(null)) == 'windows'
    - name: denialsAtLine36
      expression: >-
        [variables.pod.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(key, [[variables.pod.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [request.kind.kind == 'Pod'].map(isBarePod, key == 'seccomp.security.alpha.kubernetes.io/pod' ? [value ==
        'docker/default' ? 'runtime/default' : value].map(profile, !(profile == 'runtime/default' || profile ==
        'unconfined' || profile.startsWith('localhost/')) ? 'is not a profile; use runtime/default, unconfined or
        localhost/<name>' : [profile.startsWith('localhost/') ? [[[profile.matches(r'[\x{10000}-\x{10FFFF}]') ?
        profile.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : profile].map(units,
        units.substring(units.size() < 10 ? units.size() : 10))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]')
        ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(path, path.startsWith('/') ? 'is absolute; remove the leading
        "/"' : path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null)[0] :
        null].map(pathError, pathError == null ? (variables.holds2 && profile != variables.expected ? dyn('differs from
        securityContext.' + 'seccompProfile' + '; remove the annotation') : null) : 'names a file that ' +
        pathError)[0])[0] : key.startsWith('container.seccomp.security.alpha.kubernetes.io/') ?
        [dyn(variables.allContainers.filter(Container, (Container.?name.orValue(null) != null ? Container.name : '') ==
        [[key.matches(r'[\x{10000}-\x{10FFFF}]') ? key.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : key].map(units, units.substring([[key.indexOf('/')].map(at, at < 0 ? at : [key.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 1].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() :
        piece)[0]))[?0].orValue(dyn(null)).?securityContext.?seccompProfile.orValue(dyn(null))].map(field, [value ==
        'docker/default' ? 'runtime/default' : value].map(profile, !(profile == 'runtime/default' || profile ==
        'unconfined' || profile.startsWith('localhost/')) ? 'is not a profile; use runtime/default, unconfined or
        localhost/<name>' : [profile.startsWith('localhost/') ? [[[profile.matches(r'[\x{10000}-\x{10FFFF}]') ?
        profile.split('').map(part, part < '\U00010000' ? part : part + '\ufffd').join() : profile].map(units,
        units.substring(units.size() < 10 ? units.size() : 10))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]')
        ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(path, path.startsWith('/') ? 'is absolute; remove the leading
        "/"' : path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null)[0] :
        null].map(pathError, pathError == null ? [field != null ? (field.?type.orValue(dyn(null)) == 'RuntimeDefault' ?
        'runtime/default' : field.?type.orValue(dyn(null)) == 'Unconfined' ? 'unconfined' :
        field.?type.orValue(dyn(null)) == 'Localhost' ? dyn('localhost/' + (field.?localhostProfile.orValue(null) !=
        null ? field.localhostProfile : '')) : null) : field].map(expected, expected != null && profile != expected ?
        dyn('differs from securityContext.' + 'seccompProfile' + '; remove the annotation') : null)[0] : 'names a file
        that ' + pathError)[0])[0])[0] : key.startsWith('container.apparmor.security.beta.kubernetes.io/') ?
        [dyn(variables.allContainers.filter(Container, (Container.?name.orValue(null) != null ? Container.name : '') ==
        [[key.matches(r'[\x{10000}-\x{10FFFF}]') ? key.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : key].map(units, units.substring([[key.indexOf('/')].map(at, at < 0 ? at : [key.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 1].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() :
        piece)[0]))[?0].orValue(dyn(null))].map(container, container == null ? 'is for a container that the Pod does not
        have; end the key with a container\'s name' : value != '' && !(value == 'runtime/default' || value ==
        'unconfined' || value.startsWith('localhost/')) ? 'is not a profile; use runtime/default, unconfined or
        localhost/<name>' : variables.holds3 ? null : [container.?securityContext.?appArmorProfile.orValue(null) != null
        ? container.securityContext.appArmorProfile : isBarePod && value != '' && value != 'localhost/' ? null :
        variables.pod.?spec.?securityContext.?appArmorProfile.orValue(dyn(null))].map(field, [field != null ?
        (field.?type.orValue(dyn(null)) == 'RuntimeDefault' ? 'runtime/default' : field.?type.orValue(dyn(null)) ==
        'Unconfined' ? 'unconfined' : field.?type.orValue(dyn(null)) == 'Localhost' ? dyn('localhost/' +
        (field.?localhostProfile.orValue(null) != null ? field.localhostProfile : '')) : null) : field].map(expected,
        expected != null && value != expected ? dyn('differs from securityContext.' + 'appArmorProfile' + '; remove the
        annotation') : null)[0])[0])[0] : key == 'controller.kubernetes.io/pod-deletion-cost' &&
        !(value.matches(r'^(?:0|[1-9]\d*|-\d+)$') && [[value.find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]].map(right, right == right && dyn(-2147483648) <=
        right)[0] && dyn([value.find(r'(?s)[^\t-\r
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
        * 1))).sum())[0] : numeral == '' ? 0.0 : double('NaN'))[0]) < 2147483648) ? 'is not a 32-bit integer; write one
        with no "+" or leading zero' : key == 'kubernetes.io/config.mirror' &&
        (variables.pod.?spec.?nodeName.orValue(null) != null ? variables.pod.spec.nodeName : '') == '' ? 'marks a mirror
        Pod, which needs a nodeName; remove the annotation' : key == 'scheduler.alpha.kubernetes.io/tolerations' &&
        !value.matches(r'^(?:|[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]*(?:null|\[(?s:.)*\])[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]*)$') ? dyn('is not a JSON list;
        use spec.tolerations instead') : null)[0])[0]].map(error, error != null ? '\n' + ('annotation ' + key + ': "' +
        variables.pod.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null)) + '" ' + error) :
        '')[0]).join()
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
      expression: "!variables.onlyRemovesFinalizers ? variables.denialsAtLine36 : ''"
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-pod-annotations
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-pod-annotations
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-pod-annotations
  validationActions:
    - Deny
    - Audit
