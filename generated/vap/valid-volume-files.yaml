# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-volume-files
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      ConfigMap, Secret, downward API and projected volumes name their source, and valid paths and modes.
    source: policies-src/validation/valid-volume-files/policy.ts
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
    - name: oldPodTemplate
      expression: >-
        variables.kind == 'Pod' ? null : variables.kind == 'batch/CronJob' ?
        oldObject.?spec.?jobTemplate.?spec.?template.orValue(dyn(null)) : oldObject.?spec.?template.orValue(dyn(null))
    - name: oldPod
      expression: >-
        variables.kind == 'Pod' || oldObject == null ? oldObject : {'metadata': [{'name':
        oldObject.?metadata.?name.orValue(dyn(null)), 'namespace':
        oldObject.?metadata.?namespace.orValue(dyn(null))}].map(over,
        dyn([dyn((variables.oldPodTemplate.?metadata.orValue(null) != null ? variables.oldPodTemplate.metadata :
        {}).transformMap(key, value, !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0],
        'spec': variables.oldPodTemplate.?spec.orValue(dyn(null))}
    - name: keptVolumes
      expression: >-
        [variables.pod.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?image.orValue(null) == null, volume != null ? volume : {})
    - name: denialsAtLine44
      expression: >-
        variables.keptVolumes.map(volume, volume.?configMap.orValue(null) != null ?
        ((volume.?configMap.?name.orValue(null) != null ? volume.configMap.name : '') == '' ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'configMap has no name; add one') : '') :
        '').join()
    - name: denialsAtLine45
      expression: >-
        variables.keptVolumes.map(volume, volume.?secret.orValue(null) != null ?
        ((volume.?secret.?secretName.orValue(null) != null ? volume.secret.secretName : '') == '' ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'secret has no secretName; add one') : '') :
        '').join()
    - name: FILE_SOURCES
      expression: "['configMap', 'secret', 'downwardAPI', 'projected']"
    - name: denialsAtLine22
      expression: >-
        variables.keptVolumes.map(volume, variables.FILE_SOURCES.map(source, volume[?source].?defaultMode.orValue(null)
        != null ? [[volume[source].defaultMode].map(mode, 0 <= mode && mode <= 511 ? dyn(null) : 'is not a file mode;
        use 0 to 511, or octal with a leading zero, such as 0644')[0]].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + source + '.defaultMode ' +
        string(int(volume[source].defaultMode)) + ' ' + error) : '')[0] : '').join()).join()
    - name: PROJECTIONS
      expression: "['configMap', 'secret', 'downwardAPI', 'serviceAccountToken']"
    - name: denialsAtLine83
      expression: >-
        variables.keptVolumes.map(volume, [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, source, [variables.PROJECTIONS.filter(kind, source[?kind].orValue(null) !=
        null)].map(kinds, 1 < kinds.size() ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name :
        '') + '": ' + 'projected.sources[' + string(int(i)) + ']' + ' sets ' + kinds.join(' and ') + '; give each an
        entry of its own') : '')[0]).join()).join()
    - name: denialsAtLine87
      expression: >-
        variables.keptVolumes.map(volume, [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, source, ['configMap', 'secret'].map(kind, source[?kind].orValue(null) != null ?
        ((source[?kind].?name.orValue(null) != null ? source[kind].name : '') == '' ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'projected.sources[' + string(int(i)) + ']' +
        '.' + kind + ' has no name; add one') : '') : '').join()).join()).join()
    - name: denialsAtLine222
      expression: >-
        variables.keptVolumes.map(volume, [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, source, source.?serviceAccountToken.orValue(null) == null ||
        (source.?serviceAccountToken.?path.orValue(null) != null ? source.serviceAccountToken.path : '') != '' ?
        [source.?serviceAccountToken.orValue(null) == null ? null : source.?serviceAccountToken.?path.orValue(null) !=
        null ? source.serviceAccountToken.path : ''].map(value, value != null ? [[value.startsWith('/') ? 'is absolute;
        remove the leading "/"' : value.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without
        it') : null].map(given, given != null ? given : value.startsWith('..') ? dyn('starts with "..", which is
        reserved; choose another name') : null)[0]].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'projected.sources[' + string(int(i)) + ']' +
        '.serviceAccountToken' + '.path "' + value + '" ' + error) : '')[0] : '')[0] : '').join()).join()
    - name: denialsAtLine223
      expression: >-
        variables.keptVolumes.map(volume, [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].transformList(i, source, source.?serviceAccountToken.?expirationSeconds.orValue(null) != null ?
        [source.serviceAccountToken.expirationSeconds < 600 || 4294967296 < source.serviceAccountToken.expirationSeconds
        ? dyn('is out of range; use 600 to 4294967296') : null].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'projected.sources[' + string(int(i)) + ']' +
        '.serviceAccountToken' + '.expirationSeconds ' + string(int(source.serviceAccountToken.expirationSeconds)) + ' '
        + error) : '')[0] : '').join()).join()
    - name: denialsAtLine103
      expression: >-
        variables.keptVolumes.map(volume, [[[volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ?
        given : [])[0].map(source, ([source.?configMap.?items.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(item, item.?path.orValue(null) != null ? item.path : '') +
        [source.?secret.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?path.orValue(null) != null ? item.path : '') + [source.?downwardAPI.?items.orValue(dyn(null))].map(given,
        given != null ? given : [])[0].map(item, item.?path.orValue(null) != null ? item.path : '')).map(item,
        item))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier <
        part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start + index:
        item})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0]].map(paths, paths.transformList(i, path, dyn(paths)[?i].orValue(dyn(null)) != '' &&
        [dyn(paths.transformList(i2, item, item == [dyn(paths)[?i].orValue(dyn(null))].map(given, given != null ? given
        : '')[0], i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'two items are projected to "' + path + '";
        change one path') : '').join())[0]).join()
    - name: denialsAtLine224
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, ((source.?configMap.?items.orValue(null) != null ?
        source.configMap.items : []) + (source.?secret.?items.orValue(null) != null ? source.secret.items :
        [])).map(item, (item.?path.orValue(null) != null ? item.path : '') != '' ? [[item.?path.orValue(null) != null ?
        item.path : ''].map(path, [path.startsWith('/') ? 'is absolute; remove the leading "/"' :
        path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null].map(given, given
        != null ? given : path.startsWith('..') ? dyn('starts with "..", which is reserved; choose another name') :
        null)[0])[0]].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name
        : '') + '": ' + 'item' + '.path "' + (item.?path.orValue(null) != null ? item.path : '') + '" ' + error) :
        '')[0] : '').join()).join()).join()
    - name: denialsAtLine225
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, ((source.?configMap.?items.orValue(null) != null ?
        source.configMap.items : []) + (source.?secret.?items.orValue(null) != null ? source.secret.items :
        [])).map(item, item.?mode.orValue(null) != null ? [0 <= item.mode && item.mode <= 511 ? dyn(null) : 'is not a
        file mode; use 0 to 511, or octal with a leading zero, such as 0644'].map(error, error != null ? '\n' + ('volume
        "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item' + '.mode ' +
        string(int(item.mode)) + ' ' + error) : '')[0] : '').join()).join()).join()
    - name: denialsAtLine226
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, (item.?path.orValue(null) != null ? item.path : '') != '' ?
        [[item.?path.orValue(null) != null ? item.path : ''].map(path, [path.startsWith('/') ? 'is absolute; remove the
        leading "/"' : path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') :
        null].map(given, given != null ? given : path.startsWith('..') ? dyn('starts with "..", which is reserved;
        choose another name') : null)[0])[0]].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item' + '.path "' + (item.?path.orValue(null)
        != null ? item.path : '') + '" ' + error) : '')[0] : '').join()).join()).join()
    - name: denialsAtLine227
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?mode.orValue(null) != null ? [0 <= item.mode && item.mode <= 511 ?
        dyn(null) : 'is not a file mode; use 0 to 511, or octal with a leading zero, such as 0644'].map(error, error !=
        null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item' + '.mode '
        + string(int(item.mode)) + ' ' + error) : '')[0] : '').join()).join()).join()
    - name: choices
      expression: "['fieldRef', 'resourceFieldRef']"
    - name: denialsAtLine36
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, variables.choices.filter(key, item[?key].orValue(null) != null).size() == 0 ?
        '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' +
        (item.?path.orValue(null) != null ? item.path : '') + '"' + ' needs one of fieldRef, resourceFieldRef; add one')
        : '').join()).join()).join()
    - name: denialsAtLine37
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, [variables.choices.filter(key, item[?key].orValue(null) != null)].map(chosen, 1
        < chosen.size() ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item
        "' + (item.?path.orValue(null) != null ? item.path : '') + '"' + ' sets ' + chosen.join(' and ') + '; keep only
        one') : '')[0]).join()).join()).join()
    - name: denialsAtLine228
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?fieldRef.?apiVersion.orValue(dyn(null)) != '' ?
        (item.?fieldRef.?apiVersion.orValue(null) != null ? ((item.fieldRef.apiVersion == 'v1' ? dyn(null) : 'is not a
        version of Pod; write v1, or leave it out') != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) != null ? item.path : '') + '"' + ': ' +
        'fieldRef' + '.apiVersion "' + item.fieldRef.apiVersion + '" ' + (item.fieldRef.apiVersion == 'v1' ? dyn(null) :
        'is not a version of Pod; write v1, or leave it out')) : '') : '') : '').join()).join()).join()
    - name: FIELD_PATHS
      expression: >-
        ['metadata.name', 'metadata.namespace', 'metadata.uid', 'metadata.labels', 'metadata.annotations']
    - name: denialsAtLine229
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?fieldRef.orValue(null) == null || (item.?fieldRef.?fieldPath.orValue(null)
        != null ? item.fieldRef.fieldPath : '') != '' ? [item.?fieldRef.orValue(null) == null ? null :
        item.?fieldRef.?fieldPath.orValue(null) != null ? item.fieldRef.fieldPath : ''].map(value, value != null ?
        [value.matches('^metadata\\.(?:labels|annotations)\\[\'[^\\n\\r\\x{2028}\\x{2029}]*\'\\]$') ?
        [[[value.matches(r'[\x{10000}-\x{10FFFF}]') ? value.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : value].map(units, [[[value.indexOf('[\'')].map(at, at < 0 ? at : [value.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 2].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]].map(start,
        [units.size() + -2 < 0 ? 0 : units.size() + -2].map(end, start < end ? units.substring(start, end) :
        '')[0])[0])[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(key, [[value.startsWith('metadata.labels') ? key :
        key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error == null ? dyn(null) : 'has a key that ' + error)[0])[0] : (value ==
        'spec.host' ? 'spec.nodeName' : value) in variables.FIELD_PATHS ? dyn(null) : 'is not on offer here; use
        metadata.name, metadata.namespace, metadata.uid, metadata.labels, metadata.annotations, metadata.labels[\'key\']
        or metadata.annotations[\'key\']'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null)
        != null ? volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) != null ? item.path : '') + '"' + ':
        ' + 'fieldRef' + '.fieldPath "' + value + '" ' + error) : '')[0] : '')[0] : '').join()).join()).join()
    - name: denialsAtLine33
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?resourceFieldRef.orValue(null) != null ?
        (!(item.?resourceFieldRef.?resource.orValue(null) != null ? item.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        ((item.?resourceFieldRef.?resource.orValue(null) != null ? item.resourceFieldRef.resource : '') != '' ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' +
        (item.?path.orValue(null) != null ? item.path : '') + '"' + ': ' + 'resourceFieldRef.resource "' +
        (item.?resourceFieldRef.?resource.orValue(null) != null ? item.resourceFieldRef.resource : '') + '" is not on
        offer; write "limits." or "requests." and then cpu, memory, ephemeral-storage or hugepages-<size>') : '') : '')
        : '').join()).join()).join()
    - name: BINARY_DIVISORS
      expression: "[1024, 1048576, 1073741824, 1099511627776, 1125899906842624, 9007199254740991]"
    - name: DECIMAL_DIVISORS
      expression: "[1000, 1000000, 1000000000, 1000000000000, 1000000000000000, 9007199254740991]"
    - name: denialsAtLine40
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?resourceFieldRef.orValue(null) != null ?
        ((item.?resourceFieldRef.?resource.orValue(null) != null ? item.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        (item.?resourceFieldRef.?divisor.orValue(null) != null ? [(item.?resourceFieldRef.?resource.orValue(null) !=
        null ? item.resourceFieldRef.resource : '').endsWith('.cpu')].map(holds,
        ![[[string(item.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(milliUnits,
        (milliUnits != null ? milliUnits : 0) == 0 || milliUnits == 1000 || !(type(item.resourceFieldRef.divisor) ==
        string ? item.resourceFieldRef.divisor : [string(double(item.resourceFieldRef.divisor) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]).matches(r'[Ee][+\-]?\d') && (holds && milliUnits == 1 || !holds &&
        [[[string(item.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] in ((type(item.resourceFieldRef.divisor) == string ? item.resourceFieldRef.divisor :
        [string(double(item.resourceFieldRef.divisor) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$')
        ? written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf',
        'Infinity'))[0]).endsWith('i') ? variables.BINARY_DIVISORS : variables.DECIMAL_DIVISORS)))[0] ? '\n' + ('volume
        "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) !=
        null ? item.path : '') + '"' + ': ' + 'resourceFieldRef.divisor ' + (type(item.resourceFieldRef.divisor) ==
        string ? item.resourceFieldRef.divisor : [string(double(item.resourceFieldRef.divisor) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' does not suit ' + (item.?resourceFieldRef.?resource.orValue(null) !=
        null ? item.resourceFieldRef.resource : '') + '; use ' + (holds ? '1 or 1m' : '1, or one unit such as 1k, 1M,
        1Ki or 1Mi')) : '')[0] : '') : '') : '').join()).join()).join()
    - name: denialsAtLine62
      expression: >-
        variables.keptVolumes.map(volume, (dyn([volume]) + (volume.?projected.?sources.orValue(null) != null ?
        volume.projected.sources : [])).map(source, [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given !=
        null ? given : [])[0].map(item, item.?resourceFieldRef.orValue(null) != null ?
        ((item.?resourceFieldRef.?containerName.orValue(null) != null ? item.resourceFieldRef.containerName : '') == ''
        ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' +
        (item.?path.orValue(null) != null ? item.path : '') + '"' + ': resourceFieldRef has no containerName, which a
        volume needs; add one') : '') : '').join()).join()).join()
    - name: variants
      expression: >-
        [{}, {'ephemeralContainers': variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []}, {'ephemeralContainers':
        dyn([(variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []).size()].map(earlier,
        (variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).transformList(index, container, index >= earlier, container))[0]), 'initContainers': dyn([]), 'containers':
        dyn([])}, {'ephemeralContainers': dyn([]), 'initContainers': dyn([]), 'containers': dyn([])}].map(change,
        [{'spec': dyn([dyn(variables.pod.spec.transformMap(key, value, !(key in change), value)),
        dyn(change)].transformMapEntry(index, part, part))}].map(over, dyn([dyn(variables.pod.transformMap(key, value,
        !(key in over), value)), dyn(over)].transformMapEntry(index, part, part)))[0])
    - name: denialsOfEachAtLine44
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?configMap.orValue(null) != null ? ((volume.?configMap.?name.orValue(null) != null ?
        volume.configMap.name : '') == '' ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '')
        + '": ' + 'configMap has no name; add one') : '') : '').join())
    - name: denialsOfEachAtLine45
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?secret.orValue(null) != null ? ((volume.?secret.?secretName.orValue(null) != null ?
        volume.secret.secretName : '') == '' ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name :
        '') + '": ' + 'secret has no secretName; add one') : '') : '').join())
    - name: denialsOfEachAtLine22
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        variables.FILE_SOURCES.map(source, volume[?source].?defaultMode.orValue(null) != null ?
        [[volume[source].defaultMode].map(mode, 0 <= mode && mode <= 511 ? dyn(null) : 'is not a file mode; use 0 to
        511, or octal with a leading zero, such as 0644')[0]].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + source + '.defaultMode ' +
        string(int(volume[source].defaultMode)) + ' ' + error) : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine83
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        source, [variables.PROJECTIONS.filter(kind, source[?kind].orValue(null) != null)].map(kinds, 1 < kinds.size() ?
        '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'projected.sources[' +
        string(int(i)) + ']' + ' sets ' + kinds.join(' and ') + '; give each an entry of its own') :
        '')[0]).join()).join())
    - name: denialsOfEachAtLine87
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        source, ['configMap', 'secret'].map(kind, source[?kind].orValue(null) != null ?
        ((source[?kind].?name.orValue(null) != null ? source[kind].name : '') == '' ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'projected.sources[' + string(int(i)) + ']' +
        '.' + kind + ' has no name; add one') : '') : '').join()).join()).join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        source, source.?serviceAccountToken.orValue(null) == null || (source.?serviceAccountToken.?path.orValue(null) !=
        null ? source.serviceAccountToken.path : '') != '' ? [source.?serviceAccountToken.orValue(null) == null ? null :
        source.?serviceAccountToken.?path.orValue(null) != null ? source.serviceAccountToken.path : ''].map(value, value
        != null ? [[value.startsWith('/') ? 'is absolute; remove the leading "/"' : value.matches(r'(?:^|/)\.\.(?:/|$)')
        ? dyn('has a ".." part; write the path without it') : null].map(given, given != null ? given :
        value.startsWith('..') ? dyn('starts with "..", which is reserved; choose another name') : null)[0]].map(error,
        error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' +
        'projected.sources[' + string(int(i)) + ']' + '.serviceAccountToken' + '.path "' + value + '" ' + error) :
        '')[0] : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        [volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ? given : [])[0].transformList(i,
        source, source.?serviceAccountToken.?expirationSeconds.orValue(null) != null ?
        [source.serviceAccountToken.expirationSeconds < 600 || 4294967296 < source.serviceAccountToken.expirationSeconds
        ? dyn('is out of range; use 600 to 4294967296') : null].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'projected.sources[' + string(int(i)) + ']' +
        '.serviceAccountToken' + '.expirationSeconds ' + string(int(source.serviceAccountToken.expirationSeconds)) + ' '
        + error) : '')[0] : '').join()).join())
    - name: denialsOfEachAtLine103
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        [[[volume.?projected.?sources.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(source,
        ([source.?configMap.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?path.orValue(null) != null ? item.path : '') + [source.?secret.?items.orValue(dyn(null))].map(given, given
        != null ? given : [])[0].map(item, item.?path.orValue(null) != null ? item.path : '') +
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?path.orValue(null) != null ? item.path : '')).map(item, item))].map(parts,
        [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier, items2, earlier < part ? items2.size() :
        0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start + index: item})))[0]))].map(placed,
        placed.map(key, 0).transformList(position, unused, placed[position]))[0])[0]].map(paths, paths.transformList(i,
        path, dyn(paths)[?i].orValue(dyn(null)) != '' && [dyn(paths.transformList(i2, item, item ==
        [dyn(paths)[?i].orValue(dyn(null))].map(given, given != null ? given : '')[0],
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'two items are projected to "' + path + '";
        change one path') : '').join())[0]).join())
    - name: denialsOfEachAtLine224
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        ((source.?configMap.?items.orValue(null) != null ? source.configMap.items : []) +
        (source.?secret.?items.orValue(null) != null ? source.secret.items : [])).map(item, (item.?path.orValue(null) !=
        null ? item.path : '') != '' ? [[item.?path.orValue(null) != null ? item.path : ''].map(path,
        [path.startsWith('/') ? 'is absolute; remove the leading "/"' : path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a
        ".." part; write the path without it') : null].map(given, given != null ? given : path.startsWith('..') ?
        dyn('starts with "..", which is reserved; choose another name') : null)[0])[0]].map(error, error != null ? '\n'
        + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item' + '.path "' +
        (item.?path.orValue(null) != null ? item.path : '') + '" ' + error) : '')[0] : '').join()).join()).join())
    - name: denialsOfEachAtLine225
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        ((source.?configMap.?items.orValue(null) != null ? source.configMap.items : []) +
        (source.?secret.?items.orValue(null) != null ? source.secret.items : [])).map(item, item.?mode.orValue(null) !=
        null ? [0 <= item.mode && item.mode <= 511 ? dyn(null) : 'is not a file mode; use 0 to 511, or octal with a
        leading zero, such as 0644'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null
        ? volume.name : '') + '": ' + 'item' + '.mode ' + string(int(item.mode)) + ' ' + error) : '')[0] :
        '').join()).join()).join())
    - name: denialsOfEachAtLine226
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        (item.?path.orValue(null) != null ? item.path : '') != '' ? [[item.?path.orValue(null) != null ? item.path :
        ''].map(path, [path.startsWith('/') ? 'is absolute; remove the leading "/"' :
        path.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null].map(given, given
        != null ? given : path.startsWith('..') ? dyn('starts with "..", which is reserved; choose another name') :
        null)[0])[0]].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name
        : '') + '": ' + 'item' + '.path "' + (item.?path.orValue(null) != null ? item.path : '') + '" ' + error) :
        '')[0] : '').join()).join()).join())
    - name: denialsOfEachAtLine227
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?mode.orValue(null) != null ? [0 <= item.mode && item.mode <= 511 ? dyn(null) : 'is not a file mode; use 0
        to 511, or octal with a leading zero, such as 0644'].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item' + '.mode ' + string(int(item.mode)) + '
        ' + error) : '')[0] : '').join()).join()).join())
    - name: denialsOfEachAtLine36
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        variables.choices.filter(key, item[?key].orValue(null) != null).size() == 0 ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) != null ?
        item.path : '') + '"' + ' needs one of fieldRef, resourceFieldRef; add one') : '').join()).join()).join())
    - name: denialsOfEachAtLine37
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        [variables.choices.filter(key, item[?key].orValue(null) != null)].map(chosen, 1 < chosen.size() ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' +
        (item.?path.orValue(null) != null ? item.path : '') + '"' + ' sets ' + chosen.join(' and ') + '; keep only one')
        : '')[0]).join()).join()).join())
    - name: denialsOfEachAtLine228
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?fieldRef.?apiVersion.orValue(dyn(null)) != '' ? (item.?fieldRef.?apiVersion.orValue(null) != null ?
        ((item.fieldRef.apiVersion == 'v1' ? dyn(null) : 'is not a version of Pod; write v1, or leave it out') != null ?
        '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' +
        (item.?path.orValue(null) != null ? item.path : '') + '"' + ': ' + 'fieldRef' + '.apiVersion "' +
        item.fieldRef.apiVersion + '" ' + (item.fieldRef.apiVersion == 'v1' ? dyn(null) : 'is not a version of Pod;
        write v1, or leave it out')) : '') : '') : '').join()).join()).join())
    - name: denialsOfEachAtLine229
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?fieldRef.orValue(null) == null || (item.?fieldRef.?fieldPath.orValue(null) != null ?
        item.fieldRef.fieldPath : '') != '' ? [item.?fieldRef.orValue(null) == null ? null :
        item.?fieldRef.?fieldPath.orValue(null) != null ? item.fieldRef.fieldPath : ''].map(value, value != null ?
        [value.matches('^metadata\\.(?:labels|annotations)\\[\'[^\\n\\r\\x{2028}\\x{2029}]*\'\\]$') ?
        [[[value.matches(r'[\x{10000}-\x{10FFFF}]') ? value.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : value].map(units, [[[value.indexOf('[\'')].map(at, at < 0 ? at : [value.substring(0,
        at)].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0] + 2].map(at, at < 0 ?
        (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]].map(start,
        [units.size() + -2 < 0 ? 0 : units.size() + -2].map(end, start < end ? units.substring(start, end) :
        '')[0])[0])[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]].map(key, [[value.startsWith('metadata.labels') ? key :
        key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error == null ? dyn(null) : 'has a key that ' + error)[0])[0] : (value ==
        'spec.host' ? 'spec.nodeName' : value) in variables.FIELD_PATHS ? dyn(null) : 'is not on offer here; use
        metadata.name, metadata.namespace, metadata.uid, metadata.labels, metadata.annotations, metadata.labels[\'key\']
        or metadata.annotations[\'key\']'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null)
        != null ? volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) != null ? item.path : '') + '"' + ':
        ' + 'fieldRef' + '.fieldPath "' + value + '" ' + error) : '')[0] : '')[0] : '').join()).join()).join())
    - name: denialsOfEachAtLine33
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?resourceFieldRef.orValue(null) != null ? (!(item.?resourceFieldRef.?resource.orValue(null) != null ?
        item.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        ((item.?resourceFieldRef.?resource.orValue(null) != null ? item.resourceFieldRef.resource : '') != '' ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' +
        (item.?path.orValue(null) != null ? item.path : '') + '"' + ': ' + 'resourceFieldRef.resource "' +
        (item.?resourceFieldRef.?resource.orValue(null) != null ? item.resourceFieldRef.resource : '') + '" is not on
        offer; write "limits." or "requests." and then cpu, memory, ephemeral-storage or hugepages-<size>') : '') : '')
        : '').join()).join()).join())
    - name: denialsOfEachAtLine40
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?resourceFieldRef.orValue(null) != null ? ((item.?resourceFieldRef.?resource.orValue(null) != null ?
        item.resourceFieldRef.resource :
        '').matches(r'^(?:limits|requests)\.(?:(?:cpu|memory|ephemeral-storage)$|hugepages-)') ?
        (item.?resourceFieldRef.?divisor.orValue(null) != null ? [(item.?resourceFieldRef.?resource.orValue(null) !=
        null ? item.resourceFieldRef.resource : '').endsWith('.cpu')].map(holds,
        ![[[string(item.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(milliUnits,
        (milliUnits != null ? milliUnits : 0) == 0 || milliUnits == 1000 || !(type(item.resourceFieldRef.divisor) ==
        string ? item.resourceFieldRef.divisor : [string(double(item.resourceFieldRef.divisor) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]).matches(r'[Ee][+\-]?\d') && (holds && milliUnits == 1 || !holds &&
        [[[string(item.resourceFieldRef.divisor).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] in ((type(item.resourceFieldRef.divisor) == string ? item.resourceFieldRef.divisor :
        [string(double(item.resourceFieldRef.divisor) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$')
        ? written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf',
        'Infinity'))[0]).endsWith('i') ? variables.BINARY_DIVISORS : variables.DECIMAL_DIVISORS)))[0] ? '\n' + ('volume
        "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) !=
        null ? item.path : '') + '"' + ': ' + 'resourceFieldRef.divisor ' + (type(item.resourceFieldRef.divisor) ==
        string ? item.resourceFieldRef.divisor : [string(double(item.resourceFieldRef.divisor) + 0.0)].map(written,
        written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ? written.find('^-?') + [written.find(r'[\d.]+').replace('.',
        '')].map(digits, [int(written.find(r'[+-]\d+$')) + 1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) +
        digits : point < digits.size() ? digits.substring(0, point) + '.' + digits.substring(point) : (digits +
        '00000000000000000000').substring(0, point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf',
        'Inf').replace('Inf', 'Infinity'))[0]) + ' does not suit ' + (item.?resourceFieldRef.?resource.orValue(null) !=
        null ? item.resourceFieldRef.resource : '') + '; use ' + (holds ? '1 or 1m' : '1, or one unit such as 1k, 1M,
        1Ki or 1Mi')) : '')[0] : '') : '') : '').join()).join()).join())
    - name: denialsOfEachAtLine62
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume, (dyn([volume])
        + (volume.?projected.?sources.orValue(null) != null ? volume.projected.sources : [])).map(source,
        [source.?downwardAPI.?items.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(item,
        item.?resourceFieldRef.orValue(null) != null ? ((item.?resourceFieldRef.?containerName.orValue(null) != null ?
        item.resourceFieldRef.containerName : '') == '' ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'item "' + (item.?path.orValue(null) != null ? item.path : '') + '"' + ':
        resourceFieldRef has no containerName, which a volume needs; add one') : '') : '').join()).join()).join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine44[index],
        variables.denialsOfEachAtLine45[index], variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine83[index], variables.denialsOfEachAtLine87[index],
        variables.denialsOfEachAtLine222[index], variables.denialsOfEachAtLine223[index],
        variables.denialsOfEachAtLine103[index], variables.denialsOfEachAtLine224[index],
        variables.denialsOfEachAtLine225[index], variables.denialsOfEachAtLine226[index],
        variables.denialsOfEachAtLine227[index], variables.denialsOfEachAtLine36[index],
        variables.denialsOfEachAtLine37[index], variables.denialsOfEachAtLine228[index],
        variables.denialsOfEachAtLine229[index], variables.denialsOfEachAtLine33[index],
        variables.denialsOfEachAtLine40[index], variables.denialsOfEachAtLine62[index]].join()).map(outcome,
        outcome.split('\n'))
    - name: addedByEphemeralContainers
      expression: >-
        variables.outcomes[0].transformList(index, line, index != 0 && !(line in variables.outcomes[1] && (!(line in
        variables.outcomes[2]) || line in variables.outcomes[3]) && !line.matches('^policy failed at ')), '\n' +
        line).join()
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
        !variables.onlyRemovesFinalizers ? (request.operation == 'UPDATE' && variables.kind == 'Pod' ?
        ((variables.pod.?spec.?ephemeralContainers.orValue(null) != null ? variables.pod.spec.ephemeralContainers :
        []).size() > (variables.oldPod.?spec.?ephemeralContainers.orValue(null) != null ?
        variables.oldPod.spec.ephemeralContainers : []).size() ? variables.addedByEphemeralContainers : '') :
        [variables.denialsAtLine44, variables.denialsAtLine45, variables.denialsAtLine22, variables.denialsAtLine83,
        variables.denialsAtLine87, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine103,
        variables.denialsAtLine224, variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine227,
        variables.denialsAtLine36, variables.denialsAtLine37, variables.denialsAtLine228, variables.denialsAtLine229,
        variables.denialsAtLine33, variables.denialsAtLine40, variables.denialsAtLine62].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-volume-files
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-volume-files
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-volume-files
  validationActions:
    - Deny
    - Audit
