# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-volumes
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: Each volume has a name of its own and one valid source.
    source: policies-src/validation/valid-volumes/policy.ts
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
    - name: denialsAtLine55
      expression: >-
        variables.keptVolumes.map(Volume, [(Volume.?name.orValue(null) != null ? Volume.name : '') == '' ? null :
        [Volume.?name.orValue(null) != null ? Volume.name : ''].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 && text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ?
        dyn(null) : 'is not a DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each
        end')[0]].map(error, error != null ? '\n' + ('volume name "' + (Volume.?name.orValue(null) != null ? Volume.name
        : '') + '" ' + error) : '')[0]).join()
    - name: names
      expression: >-
        variables.keptVolumes.map(Volume2, Volume2.?name.orValue(null) != null ? Volume2.name : '')
    - name: denialsAtLine57
      expression: >-
        variables.keptVolumes.transformList(i, Volume, [dyn(variables.names)[?i].orValue(dyn(null))].map(value, value !=
        '' && [dyn(variables.names.transformList(i2, name, name == (value != null ? value : ''),
        i2))[?0].orValue(dyn(null))].map(given, given != null ? given : -1)[0] < i)[0] ? '\n' + ('two volumes are named
        "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '"; rename or remove one') : '').join()
    - name: SOURCES
      expression: >-
        ['awsElasticBlockStore', 'azureDisk', 'azureFile', 'cephfs', 'cinder', 'fc', 'flexVolume', 'flocker',
        'gcePersistentDisk', 'glusterfs', 'iscsi', 'nfs', 'photonPersistentDisk', 'portworxVolume', 'quobyte', 'rbd',
        'scaleIO', 'storageos', 'vsphereVolume', 'configMap', 'csi', 'downwardAPI', 'emptyDir', 'ephemeral', 'gitRepo',
        'hostPath', 'persistentVolumeClaim', 'projected', 'secret']
    - name: denialsAtLine62
      expression: >-
        variables.keptVolumes.map(Volume, [variables.SOURCES.filter(source, Volume[?source].orValue(null) !=
        null)].map(sources, 1 < sources.size() ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name
        : '') + '" sets ' + sources.join(' and ') + '; keep only one') : '')[0]).join()
    - name: denialsAtLine75
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?emptyDir.?sizeLimit.orValue(null) != null ?
        ([[[string(Volume.emptyDir.sizeLimit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < 0 ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": '
        + 'emptyDir.sizeLimit ' + (type(Volume.emptyDir.sizeLimit) == string ? Volume.emptyDir.sizeLimit :
        [string(double(Volume.emptyDir.sizeLimit) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' is
        negative; use 0 or more') : '') : '').join()
    - name: denialsAtLine22
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?hostPath.orValue(null) == null ||
        (Volume.?hostPath.?path.orValue(null) != null ? Volume.hostPath.path : '') != '' ?
        [Volume.?hostPath.orValue(null) == null ? null : Volume.?hostPath.?path.orValue(null) != null ?
        Volume.hostPath.path : ''].map(value, value != null ? [value.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".."
        part; write the path without it') : null].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'hostPath' + '.path "' + value + '" ' + error)
        : '')[0] : '')[0] : '').join()
    - name: denialsAtLine222
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?gitRepo.?directory.orValue(dyn(null)) != '' ?
        (Volume.?gitRepo.?directory.orValue(null) != null ? [Volume.gitRepo.directory.startsWith('/') ? 'is absolute;
        remove the leading "/"' : Volume.gitRepo.directory.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write
        the path without it') : null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) !=
        null ? Volume.name : '') + '": ' + 'gitRepo' + '.directory "' + Volume.gitRepo.directory + '" ' + error) :
        '')[0] : '') : '').join()
    - name: denialsAtLine223
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?nfs.orValue(null) == null || (Volume.?nfs.?path.orValue(null) != null
        ? Volume.nfs.path : '') != '' ? [Volume.?nfs.orValue(null) == null ? null : Volume.?nfs.?path.orValue(null) !=
        null ? Volume.nfs.path : ''].map(value, value != null ? [value.startsWith('/') ? dyn(null) : 'is relative; start
        it with "/"'].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name
        : '') + '": ' + 'nfs' + '.path "' + value + '" ' + error) : '')[0] : '')[0] : '').join()
    - name: denialsAtLine224
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?csi.orValue(null) == null || (Volume.?csi.?driver.orValue(null) !=
        null ? Volume.csi.driver : '') != '' ? [Volume.?csi.orValue(null) == null ? null :
        Volume.?csi.?driver.orValue(null) != null ? Volume.csi.driver : ''].map(value, value != null ? [63 <
        value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use at most 63 characters' :
        [value.lowerAscii()].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'csi' + '.driver "' + value + '" ' + error) : '')[0] : '')[0] : '').join()
    - name: denialsAtLine85
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?csi.?nodePublishSecretRef.orValue(null) != null ?
        ((Volume.?csi.?nodePublishSecretRef.?name.orValue(null) != null ? Volume.csi.nodePublishSecretRef.name : '') ==
        '' ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' +
        'csi.nodePublishSecretRef has no name; add one') : '') : '').join()
    - name: denialsAtLine225
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?csi.?nodePublishSecretRef.?name.orValue(dyn(null)) != '' ?
        (Volume.?csi.?nodePublishSecretRef.?name.orValue(null) != null ? [Volume.csi.nodePublishSecretRef.name.size() +
        Volume.csi.nodePublishSecretRef.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        Volume.csi.nodePublishSecretRef.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) !=
        null ? Volume.name : '') + '": ' + 'csi.nodePublishSecretRef' + '.name "' + Volume.csi.nodePublishSecretRef.name
        + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine226
      expression: >-
        variables.keptVolumes.map(Volume, ['awsElasticBlockStore', 'gcePersistentDisk'].map(source,
        Volume[?source].?partition.orValue(null) != null ? [Volume[source].partition < 0 || 255 <
        Volume[source].partition ? dyn('is out of range; use 0 to 255') : null].map(error, error != null ? '\n' +
        ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + source + '.partition ' +
        string(int(Volume[source].partition)) + ' ' + error) : '')[0] : '').join()).join()
    - name: denialsAtLine23
      expression: >-
        variables.keptVolumes.map(Volume, ['cinder', 'storageos'].map(source, Volume[?source].?secretRef.orValue(null)
        != null ? ((Volume[?source].?secretRef.?name.orValue(null) != null ? Volume[source].secretRef.name : '') == '' ?
        '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + source + '.secretRef has
        no name; add one') : '') : '').join()).join()
    - name: denialsAtLine227
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?azureDisk.orValue(null) == null ||
        (Volume.?azureDisk.?diskURI.orValue(null) != null ? Volume.azureDisk.diskURI : '') != '' ?
        [Volume.?azureDisk.orValue(null) == null ? null : Volume.?azureDisk.?diskURI.orValue(null) != null ?
        Volume.azureDisk.diskURI : ''].map(value, value != null ?
        [value.startsWith(Volume.?azureDisk.?kind.orValue(dyn(null)) == 'Managed' ? '/subscriptions/' : 'https://') ?
        dyn(null) : 'does not suit a disk of kind ' + (Volume.?azureDisk.?kind.orValue(null) != null ?
        Volume.azureDisk.kind : 'Shared') + '; start it with "' + (Volume.?azureDisk.?kind.orValue(dyn(null)) ==
        'Managed' ? '/subscriptions/' : 'https://') + '"'].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'azureDisk' + '.diskURI "' + value + '" ' +
        error) : '')[0] : '')[0] : '').join()
    - name: denialsAtLine34
      expression: >-
        variables.keptVolumes.map(Volume, [Volume.?flexVolume.?options.orValue(dyn(null))].map(holder, holder == null ?
        [] : holder.map(key, key))[0].map(option,
        option.lowerAscii().matches(r'^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:/|$)') ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'flexVolume option "' + option + '" is
        reserved for Kubernetes; rename it') : '').join()).join()
    - name: denialsAtLine228
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?quobyte.orValue(null) == null ||
        (Volume.?quobyte.?registry.orValue(null) != null ? Volume.quobyte.registry : '') != '' ?
        [Volume.?quobyte.orValue(null) == null ? null : Volume.?quobyte.?registry.orValue(null) != null ?
        Volume.quobyte.registry : ''].map(value, value != null ? [!value.split(',').exists(pair,
        !pair.matches(r'^(?:\[[^\[\]]*\]|[^:\[\]]*):[^:\[\]]*$')) ? dyn(null) : 'is not valid; write host:port pairs,
        with commas between'].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'quobyte' + '.registry "' + value + '" ' + error) : '')[0] : '')[0] : '').join()
    - name: denialsAtLine229
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?quobyte.?tenant.orValue(dyn(null)) != '' ?
        (Volume.?quobyte.?tenant.orValue(null) != null ? [64 < Volume.quobyte.tenant.size() +
        Volume.quobyte.tenant.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? dyn('is too long; use at most 64 characters')
        : null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '')
        + '": ' + 'quobyte' + '.tenant "' + Volume.quobyte.tenant + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine46
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?scaleIO.orValue(null) != null ?
        ((Volume.?scaleIO.?volumeName.orValue(null) != null ? Volume.scaleIO.volumeName : '') == '' ? '\n' + ('volume "'
        + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'scaleIO has no volumeName; add one') : '')
        : '').join()
    - name: denialsAtLine47
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?storageos.orValue(null) != null ?
        ((Volume.?storageos.?volumeName.orValue(null) != null ? Volume.storageos.volumeName : '') == '' ? '\n' +
        ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'storageos has no volumeName;
        add one') : '') : '').join()
    - name: denialsAtLine2210
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?storageos.?volumeName.orValue(dyn(null)) != '' ?
        (Volume.?storageos.?volumeName.orValue(null) != null ? [Volume.storageos.volumeName.size() +
        Volume.storageos.volumeName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        Volume.storageos.volumeName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label;
        use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ?
        '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'storageos' +
        '.volumeName "' + Volume.storageos.volumeName + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine2211
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?storageos.?volumeNamespace.orValue(dyn(null)) != '' ?
        (Volume.?storageos.?volumeNamespace.orValue(null) != null ? [Volume.storageos.volumeNamespace.size() +
        Volume.storageos.volumeNamespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        Volume.storageos.volumeNamespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error !=
        null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'storageos' +
        '.volumeNamespace "' + Volume.storageos.volumeNamespace + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine60
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?fc.orValue(null) != null ? ((0 < (Volume.?fc.?targetWWNs.orValue(null)
        != null ? Volume.fc.targetWWNs : []).size()) == (0 < (Volume.?fc.?wwids.orValue(null) != null ? Volume.fc.wwids
        : []).size()) ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'fc needs
        either targetWWNs or wwids; set exactly one') : '') : '').join()
    - name: denialsAtLine622
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?fc.orValue(null) != null ? (0 < (Volume.?fc.?targetWWNs.orValue(null)
        != null ? Volume.fc.targetWWNs : []).size() ? (Volume.?fc.?lun.orValue(null) == null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'fc has targetWWNs but no lun; add one') : '')
        : '') : '').join()
    - name: denialsAtLine2212
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?fc.orValue(null) != null ? (0 < (Volume.?fc.?targetWWNs.orValue(null)
        != null ? Volume.fc.targetWWNs : []).size() ? (Volume.?fc.?lun.orValue(null) != null ? [Volume.fc.lun < 0 || 255
        < Volume.fc.lun ? dyn('is out of range; use 0 to 255') : null].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'fc' + '.lun ' + string(int(Volume.fc.lun)) +
        ' ' + error) : '')[0] : '') : '') : '').join()
    - name: denialsAtLine69
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?flocker.orValue(null) != null ?
        (((Volume.?flocker.?datasetName.orValue(null) != null ? Volume.flocker.datasetName : '') != '') ==
        ((Volume.?flocker.?datasetUUID.orValue(null) != null ? Volume.flocker.datasetUUID : '') != '') ? '\n' + ('volume
        "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'flocker needs either datasetName or
        datasetUUID; set exactly one') : '') : '').join()
    - name: denialsAtLine2213
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?flocker.orValue(null) != null ?
        (Volume.?flocker.?datasetName.orValue(dyn(null)) != '' ? (Volume.?flocker.?datasetName.orValue(null) != null ?
        [Volume.flocker.datasetName.contains('/') ? dyn('has a "/"; remove it') : null].map(error, error != null ? '\n'
        + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'flocker' + '.datasetName "' +
        Volume.flocker.datasetName + '" ' + error) : '')[0] : '') : '') : '').join()
    - name: denialsAtLine2214
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?iscsi.orValue(null) != null ? ((Volume.?iscsi.?iqn.orValue(null) !=
        null ? Volume.iscsi.iqn : '') != '' ? [[Volume.?iscsi.?iqn.orValue(null) != null ? Volume.iscsi.iqn :
        ''].map(name, name.matches(r'^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r
        $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$') ||
        name.matches('^(?:iqn|eui|naa)') && name.matches(r'iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r
        $&*,;|]{1,500}$') ? dyn(null) : 'is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an
        eui. or naa. name')[0]].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'iscsi' + '.iqn "' + (Volume.?iscsi.?iqn.orValue(null) != null ? Volume.iscsi.iqn :
        '') + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine2215
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?iscsi.orValue(null) != null ?
        (Volume.?iscsi.?initiatorName.orValue(null) != null ?
        [Volume.iscsi.initiatorName.matches(r'^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r
        $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$') ||
        Volume.iscsi.initiatorName.matches('^(?:iqn|eui|naa)') &&
        Volume.iscsi.initiatorName.matches(r'iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r $&*,;|]{1,500}$') ?
        dyn(null) : 'is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an eui. or naa.
        name'].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') +
        '": ' + 'iscsi' + '.initiatorName "' + Volume.iscsi.initiatorName + '" ' + error) : '')[0] : '') : '').join()
    - name: denialsAtLine2216
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?iscsi.orValue(null) != null ? [(Volume.?iscsi.?lun.orValue(null) !=
        null ? Volume.iscsi.lun : 0) < 0 || 255 < (Volume.?iscsi.?lun.orValue(null) != null ? Volume.iscsi.lun : 0) ?
        dyn('is out of range; use 0 to 255') : null].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'iscsi' + '.lun ' +
        string(int(Volume.?iscsi.?lun.orValue(null) != null ? Volume.iscsi.lun : 0)) + ' ' + error) : '')[0] :
        '').join()
    - name: denialsAtLine82
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?iscsi.orValue(null) != null ?
        ((Volume.?iscsi.?chapAuthDiscovery.orValue(dyn(null)) == true ? Volume.iscsi.chapAuthDiscovery :
        Volume.?iscsi.?chapAuthSession.orValue(dyn(null))) == true ? (Volume.?iscsi.?secretRef.orValue(null) == null ?
        '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'iscsi uses CHAP but has
        no secretRef; add one') : '') : '') : '').join()
    - name: denialsAtLine852
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?iscsi.orValue(null) != null ?
        (Volume.?iscsi.?initiatorName.orValue(null) != null ? (64 < [(Volume.?name.orValue(null) != null ? Volume.name :
        '') + ':' + (Volume.?iscsi.?targetPortal.orValue(null) != null ? Volume.iscsi.targetPortal : '')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'with an initiatorName, the volume\'s name and
        iscsi.targetPortal may have 63 characters together; shorten the name') : '') : '') : '').join()
    - name: podName
      expression: >-
        request.kind.kind == 'Pod' ? (variables.pod.?metadata.?name.orValue(null) != null ? variables.pod.metadata.name
        : '') : ''
    - name: holds
      expression: variables.podName == ''
    - name: holds2
      expression: "!variables.holds"
    - name: generated
      expression: >-
        variables.keptVolumes.map(Volume, Volume.?ephemeral.orValue(null) != null, variables.podName + '-' +
        (Volume.?name.orValue(null) != null ? Volume.name : ''))
    - name: denialsAtLine2217
      expression: >-
        variables.keptVolumes.map(volume, volume.?persistentVolumeClaim.orValue(null) == null ||
        [volume.?persistentVolumeClaim.?claimName.orValue(dyn(null))].map(given, given != null ? given : '')[0] != '' ?
        [volume.?persistentVolumeClaim.orValue(null) == null ? null :
        [volume.?persistentVolumeClaim.?claimName.orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, value != null ? [variables.holds2 && value in variables.generated ? dyn('is the claim of an
        ephemeral volume; mount that volume') : null].map(error, error != null ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'persistentVolumeClaim' + '.claimName "' +
        value + '" ' + error) : '')[0] : '')[0] : '').join()
    - name: value
      expression: variables.podName.size() + variables.podName.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: denialsAtLine29
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ? (253 <= variables.value +
        [volume.?name.orValue(null) != null ? volume.name : ''].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'its claim\'s name, the Pod\'s and its own joined, exceeds 253 characters; shorten
        one') : '') : '').join()
    - name: denialsAtLine37
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) == null ? '\n' + ('volume "' + (volume.?name.orValue(null)
        != null ? volume.name : '') + '": ' + 'ephemeral has no volumeClaimTemplate; add one') : '') : '').join()
    - name: NOT_FOR_TEMPLATES
      expression: >-
        ['name', 'generateName', 'namespace', 'uid', 'resourceVersion', 'finalizers', 'ownerReferences']
    - name: denialsAtLine462
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ? variables.NOT_FOR_TEMPLATES.map(field,
        volume.?ephemeral.?volumeClaimTemplate.?metadata[?field].orValue(null) != null ?
        (volume.ephemeral.volumeClaimTemplate.metadata[field] != '' ? '\n' + ('volume "' + (volume.?name.orValue(null)
        != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.metadata takes only labels and
        annotations; remove ' + field) : '') : '').join() : '') : '').join()
    - name: denialsAtLine12
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].map(key,
        [[volume.?ephemeral.?volumeClaimTemplate.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' +
        'ephemeral.volumeClaimTemplate' + '.metadata' + '.labels ' + error) : '')[0]).join() : '') : '').join()
    - name: denialsAtLine19
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ?
        [] : holder.map(key, key))[0].map(key, [[key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.metadata' + '.annotations has the key "' + key +
        '", which ' + error) : '')[0]).join() : '') : '').join()
    - name: denialsAtLine25
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [[[[volume.?ephemeral.?volumeClaimTemplate.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null
        ? [] : holder.map(key, key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') &&
        int(item) < 4294967295 ? string(int(item) + 10000000000) : '~' + item)].map(keys,
        [dyn(keys.transformMapEntry(index, key, {keys.transformList(at, other, other < key || other == key && at <
        index, other).size(): unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0].map(key, key +
        volume.?ephemeral.?volumeClaimTemplate.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null))).join('')].map(text,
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
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0])[0]].map(theBytes, 262144 < theBytes ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate'
        + '.metadata' + '.annotations hold ' + string(theBytes) + ' bytes, over the limit of 262144; move large values
        to a ConfigMap') : '')[0] : '') : '').join()
    - name: denialsAtLine7
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        ((volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.accessModes : []).size() == 0 ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' +
        '.accessModes lists none; add one, such as ReadWriteOnce') : '') : '') : '').join()
    - name: denialsAtLine9
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        ((volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.accessModes : []).size() != 0 ? ('ReadWriteOncePod' in
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.accessModes : []) ?
        ([volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].exists(mode, mode != 'ReadWriteOncePod') ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.accessModes has ReadWriteOncePod
        beside another mode; keep one of them') : '') : '') : '') : '') : '').join()
    - name: denialsAtLine342
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(null) ==
        null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' +
        'ephemeral.volumeClaimTemplate' + '.spec' + '.resources.requests' + '.storage is missing; set it to a size, such
        as 1Gi') : '') : '') : '').join()
    - name: denialsAtLine36
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(dyn(null))].map(storage,
        storage != null ? ([[[string(storage).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 1)[0] <= 0 ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": '
        + 'ephemeral.volumeClaimTemplate' + '.spec' + '.resources.requests' + '.storage is ' + (type(storage) == string
        ? storage : [string(double(storage) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + '; use a
        size above zero') : '') : '')[0] : '') : '').join()
    - name: denialsAtLine572
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?selector.orValue(dyn(null))].map(selector,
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
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' +
        '.selector' + ' ' + error)).join() : '') : '').join()
    - name: denialsAtLine2218
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?storageClassName.orValue(dyn(null)) != '' ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?storageClassName.orValue(null) != null ?
        [volume.ephemeral.volumeClaimTemplate.spec.storageClassName.size() +
        volume.ephemeral.volumeClaimTemplate.spec.storageClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        volume.ephemeral.volumeClaimTemplate.spec.storageClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) !=
        null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.storageClassName "' +
        volume.ephemeral.volumeClaimTemplate.spec.storageClassName + '" ' + error) : '')[0] : '') : '') : '') :
        '').join()
    - name: denialsAtLine2219
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?volumeAttributesClassName.orValue(dyn(null)) != '' ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?volumeAttributesClassName.orValue(null) != null ?
        [volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName.size() +
        volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        253 &&
        volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) !=
        null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.volumeAttributesClassName "' +
        volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName + '" ' + error) : '')[0] : '') : '') : '') :
        '').join()
    - name: denialsAtLine49
      expression: >-
        variables.keptVolumes.map(volume, volume.?ephemeral.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSourceRef.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.dataSourceRef :
        volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSource.orValue(dyn(null))].map(source, source != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSource.orValue(null) != null &&
        !(volume.ephemeral.volumeClaimTemplate.spec.dataSource.?apiGroup.orValue(dyn(null)) ==
        source.?apiGroup.orValue(dyn(null)) && (volume.ephemeral.volumeClaimTemplate.spec.dataSource.?kind.orValue(null)
        != null ? volume.ephemeral.volumeClaimTemplate.spec.dataSource.kind : '') == (source.?kind.orValue(null) != null
        ? source.kind : '') && (volume.ephemeral.volumeClaimTemplate.spec.dataSource.?name.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.dataSource.name : '') == (source.?name.orValue(null) != null ?
        source.name : '') && (source.?namespace.orValue(null) != null ? source.namespace : '') == '') ? 'differs from
        dataSource; keep only dataSourceRef' : (source.?apiGroup.orValue(null) != null ? source.apiGroup : '') == '' &&
        (source.?kind.orValue(null) != null ? source.kind : '') != '' && source.?kind.orValue(dyn(null)) !=
        'PersistentVolumeClaim' ? 'has the kind "' + (source.?kind.orValue(null) != null ? source.kind : '') + '" but no
        apiGroup; set its group, or use PersistentVolumeClaim' : [(source.?apiGroup.orValue(null) != null ?
        source.apiGroup : '') == '' ? null : [source.?apiGroup.orValue(null) != null ? source.apiGroup : ''].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(groupError, groupError != null ? 'has the apiGroup "' + (source.?apiGroup.orValue(null) !=
        null ? source.apiGroup : '') + '", which ' + groupError : [(source.?namespace.orValue(null) != null ?
        source.namespace : '') == '' ? null : [source.?namespace.orValue(null) != null ? source.namespace :
        ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63 lower-case
        letters, digits and "-", with a letter or digit at each end')[0]].map(namespaceError, namespaceError == null ?
        dyn(null) : 'has the namespace "' + (source.?namespace.orValue(null) != null ? source.namespace : '') + '",
        which ' + namespaceError)[0])[0]].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) !=
        null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.' +
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSourceRef.orValue(null) != null ? 'dataSourceRef' :
        'dataSource') + ' ' + error) : '')[0] : '')[0] : '') : '').join()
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
    - name: denialsOfEachAtLine55
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        [(Volume.?name.orValue(null) != null ? Volume.name : '') == '' ? null : [Volume.?name.orValue(null) != null ?
        Volume.name : ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63 lower-case
        letters, digits and "-", with a letter or digit at each end')[0]].map(error, error != null ? '\n' + ('volume
        name "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '" ' + error) : '')[0]).join())
    - name: denialsOfEachAtLine57
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).transformList(i, Volume,
        [[one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given : [])[0].map(volume,
        volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume2, Volume2.?name.orValue(null) !=
        null ? Volume2.name : '')].map(names, [dyn(names)[?i].orValue(dyn(null))].map(value, value != '' &&
        [dyn(names.transformList(i2, name, name == (value != null ? value : ''), i2))[?0].orValue(dyn(null))].map(given,
        given != null ? given : -1)[0] < i)[0])[0] ? '\n' + ('two volumes are named "' + (Volume.?name.orValue(null) !=
        null ? Volume.name : '') + '"; rename or remove one') : '').join())
    - name: denialsOfEachAtLine62
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        [variables.SOURCES.filter(source, Volume[?source].orValue(null) != null)].map(sources, 1 < sources.size() ? '\n'
        + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '" sets ' + sources.join(' and ') + ';
        keep only one') : '')[0]).join())
    - name: denialsOfEachAtLine75
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?emptyDir.?sizeLimit.orValue(null) != null ? ([[[string(Volume.emptyDir.sizeLimit).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1000.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        'm').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 0)[0] < 0 ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": '
        + 'emptyDir.sizeLimit ' + (type(Volume.emptyDir.sizeLimit) == string ? Volume.emptyDir.sizeLimit :
        [string(double(Volume.emptyDir.sizeLimit) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + ' is
        negative; use 0 or more') : '') : '').join())
    - name: denialsOfEachAtLine22
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?hostPath.orValue(null) == null || (Volume.?hostPath.?path.orValue(null) != null ? Volume.hostPath.path :
        '') != '' ? [Volume.?hostPath.orValue(null) == null ? null : Volume.?hostPath.?path.orValue(null) != null ?
        Volume.hostPath.path : ''].map(value, value != null ? [value.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".."
        part; write the path without it') : null].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'hostPath' + '.path "' + value + '" ' + error)
        : '')[0] : '')[0] : '').join())
    - name: denialsOfEachAtLine222
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?gitRepo.?directory.orValue(dyn(null)) != '' ? (Volume.?gitRepo.?directory.orValue(null) != null ?
        [Volume.gitRepo.directory.startsWith('/') ? 'is absolute; remove the leading "/"' :
        Volume.gitRepo.directory.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') :
        null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') +
        '": ' + 'gitRepo' + '.directory "' + Volume.gitRepo.directory + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine223
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?nfs.orValue(null) == null || (Volume.?nfs.?path.orValue(null) != null ? Volume.nfs.path : '') != '' ?
        [Volume.?nfs.orValue(null) == null ? null : Volume.?nfs.?path.orValue(null) != null ? Volume.nfs.path :
        ''].map(value, value != null ? [value.startsWith('/') ? dyn(null) : 'is relative; start it with "/"'].map(error,
        error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'nfs' +
        '.path "' + value + '" ' + error) : '')[0] : '')[0] : '').join())
    - name: denialsOfEachAtLine224
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?csi.orValue(null) == null || (Volume.?csi.?driver.orValue(null) != null ? Volume.csi.driver : '') != ''
        ? [Volume.?csi.orValue(null) == null ? null : Volume.?csi.?driver.orValue(null) != null ? Volume.csi.driver :
        ''].map(value, value != null ? [63 < value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too
        long; use at most 63 characters' : [value.lowerAscii()].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'csi' + '.driver "' + value + '" ' + error) : '')[0] : '')[0] : '').join())
    - name: denialsOfEachAtLine85
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?csi.?nodePublishSecretRef.orValue(null) != null ?
        ((Volume.?csi.?nodePublishSecretRef.?name.orValue(null) != null ? Volume.csi.nodePublishSecretRef.name : '') ==
        '' ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' +
        'csi.nodePublishSecretRef has no name; add one') : '') : '').join())
    - name: denialsOfEachAtLine225
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?csi.?nodePublishSecretRef.?name.orValue(dyn(null)) != '' ?
        (Volume.?csi.?nodePublishSecretRef.?name.orValue(null) != null ? [Volume.csi.nodePublishSecretRef.name.size() +
        Volume.csi.nodePublishSecretRef.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        Volume.csi.nodePublishSecretRef.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) !=
        null ? Volume.name : '') + '": ' + 'csi.nodePublishSecretRef' + '.name "' + Volume.csi.nodePublishSecretRef.name
        + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine226
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        ['awsElasticBlockStore', 'gcePersistentDisk'].map(source, Volume[?source].?partition.orValue(null) != null ?
        [Volume[source].partition < 0 || 255 < Volume[source].partition ? dyn('is out of range; use 0 to 255') :
        null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') +
        '": ' + source + '.partition ' + string(int(Volume[source].partition)) + ' ' + error) : '')[0] :
        '').join()).join())
    - name: denialsOfEachAtLine23
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume, ['cinder',
        'storageos'].map(source, Volume[?source].?secretRef.orValue(null) != null ?
        ((Volume[?source].?secretRef.?name.orValue(null) != null ? Volume[source].secretRef.name : '') == '' ? '\n' +
        ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + source + '.secretRef has no
        name; add one') : '') : '').join()).join())
    - name: denialsOfEachAtLine227
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?azureDisk.orValue(null) == null || (Volume.?azureDisk.?diskURI.orValue(null) != null ?
        Volume.azureDisk.diskURI : '') != '' ? [Volume.?azureDisk.orValue(null) == null ? null :
        Volume.?azureDisk.?diskURI.orValue(null) != null ? Volume.azureDisk.diskURI : ''].map(value, value != null ?
        [value.startsWith(Volume.?azureDisk.?kind.orValue(dyn(null)) == 'Managed' ? '/subscriptions/' : 'https://') ?
        dyn(null) : 'does not suit a disk of kind ' + (Volume.?azureDisk.?kind.orValue(null) != null ?
        Volume.azureDisk.kind : 'Shared') + '; start it with "' + (Volume.?azureDisk.?kind.orValue(dyn(null)) ==
        'Managed' ? '/subscriptions/' : 'https://') + '"'].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'azureDisk' + '.diskURI "' + value + '" ' +
        error) : '')[0] : '')[0] : '').join())
    - name: denialsOfEachAtLine34
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        [Volume.?flexVolume.?options.orValue(dyn(null))].map(holder, holder == null ? [] : holder.map(key,
        key))[0].map(option, option.lowerAscii().matches(r'^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:/|$)') ? '\n' +
        ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'flexVolume option "' + option +
        '" is reserved for Kubernetes; rename it') : '').join()).join())
    - name: denialsOfEachAtLine228
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?quobyte.orValue(null) == null || (Volume.?quobyte.?registry.orValue(null) != null ?
        Volume.quobyte.registry : '') != '' ? [Volume.?quobyte.orValue(null) == null ? null :
        Volume.?quobyte.?registry.orValue(null) != null ? Volume.quobyte.registry : ''].map(value, value != null ?
        [!value.split(',').exists(pair, !pair.matches(r'^(?:\[[^\[\]]*\]|[^:\[\]]*):[^:\[\]]*$')) ? dyn(null) : 'is not
        valid; write host:port pairs, with commas between'].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'quobyte' + '.registry "' + value + '" ' +
        error) : '')[0] : '')[0] : '').join())
    - name: denialsOfEachAtLine229
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?quobyte.?tenant.orValue(dyn(null)) != '' ? (Volume.?quobyte.?tenant.orValue(null) != null ? [64 <
        Volume.quobyte.tenant.size() + Volume.quobyte.tenant.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? dyn('is too
        long; use at most 64 characters') : null].map(error, error != null ? '\n' + ('volume "' +
        (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'quobyte' + '.tenant "' +
        Volume.quobyte.tenant + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine46
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?scaleIO.orValue(null) != null ? ((Volume.?scaleIO.?volumeName.orValue(null) != null ?
        Volume.scaleIO.volumeName : '') == '' ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name :
        '') + '": ' + 'scaleIO has no volumeName; add one') : '') : '').join())
    - name: denialsOfEachAtLine47
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?storageos.orValue(null) != null ? ((Volume.?storageos.?volumeName.orValue(null) != null ?
        Volume.storageos.volumeName : '') == '' ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name
        : '') + '": ' + 'storageos has no volumeName; add one') : '') : '').join())
    - name: denialsOfEachAtLine2210
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?storageos.?volumeName.orValue(dyn(null)) != '' ? (Volume.?storageos.?volumeName.orValue(null) != null ?
        [Volume.storageos.volumeName.size() + Volume.storageos.volumeName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        63 && Volume.storageos.volumeName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error !=
        null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'storageos' +
        '.volumeName "' + Volume.storageos.volumeName + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine2211
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?storageos.?volumeNamespace.orValue(dyn(null)) != '' ? (Volume.?storageos.?volumeNamespace.orValue(null)
        != null ? [Volume.storageos.volumeNamespace.size() +
        Volume.storageos.volumeNamespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        Volume.storageos.volumeNamespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error !=
        null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'storageos' +
        '.volumeNamespace "' + Volume.storageos.volumeNamespace + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine60
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?fc.orValue(null) != null ? ((0 < (Volume.?fc.?targetWWNs.orValue(null) != null ? Volume.fc.targetWWNs :
        []).size()) == (0 < (Volume.?fc.?wwids.orValue(null) != null ? Volume.fc.wwids : []).size()) ? '\n' + ('volume
        "' + (Volume.?name.orValue(null) != null ? Volume.name : '') + '": ' + 'fc needs either targetWWNs or wwids; set
        exactly one') : '') : '').join())
    - name: denialsOfEachAtLine622
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?fc.orValue(null) != null ? (0 < (Volume.?fc.?targetWWNs.orValue(null) != null ? Volume.fc.targetWWNs :
        []).size() ? (Volume.?fc.?lun.orValue(null) == null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'fc has targetWWNs but no lun; add one') : '') : '') : '').join())
    - name: denialsOfEachAtLine2212
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?fc.orValue(null) != null ? (0 < (Volume.?fc.?targetWWNs.orValue(null) != null ? Volume.fc.targetWWNs :
        []).size() ? (Volume.?fc.?lun.orValue(null) != null ? [Volume.fc.lun < 0 || 255 < Volume.fc.lun ? dyn('is out of
        range; use 0 to 255') : null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) !=
        null ? Volume.name : '') + '": ' + 'fc' + '.lun ' + string(int(Volume.fc.lun)) + ' ' + error) : '')[0] : '') :
        '') : '').join())
    - name: denialsOfEachAtLine69
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?flocker.orValue(null) != null ? (((Volume.?flocker.?datasetName.orValue(null) != null ?
        Volume.flocker.datasetName : '') != '') == ((Volume.?flocker.?datasetUUID.orValue(null) != null ?
        Volume.flocker.datasetUUID : '') != '') ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name
        : '') + '": ' + 'flocker needs either datasetName or datasetUUID; set exactly one') : '') : '').join())
    - name: denialsOfEachAtLine2213
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?flocker.orValue(null) != null ? (Volume.?flocker.?datasetName.orValue(dyn(null)) != '' ?
        (Volume.?flocker.?datasetName.orValue(null) != null ? [Volume.flocker.datasetName.contains('/') ? dyn('has a
        "/"; remove it') : null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'flocker' + '.datasetName "' + Volume.flocker.datasetName + '" ' + error) : '')[0] :
        '') : '') : '').join())
    - name: denialsOfEachAtLine2214
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?iscsi.orValue(null) != null ? ((Volume.?iscsi.?iqn.orValue(null) != null ? Volume.iscsi.iqn : '') != ''
        ? [[Volume.?iscsi.?iqn.orValue(null) != null ? Volume.iscsi.iqn : ''].map(name,
        name.matches(r'^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r
        $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$') ||
        name.matches('^(?:iqn|eui|naa)') && name.matches(r'iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r
        $&*,;|]{1,500}$') ? dyn(null) : 'is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an
        eui. or naa. name')[0]].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'iscsi' + '.iqn "' + (Volume.?iscsi.?iqn.orValue(null) != null ? Volume.iscsi.iqn :
        '') + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine2215
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?iscsi.orValue(null) != null ? (Volume.?iscsi.?initiatorName.orValue(null) != null ?
        [Volume.iscsi.initiatorName.matches(r'^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r
        $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$') ||
        Volume.iscsi.initiatorName.matches('^(?:iqn|eui|naa)') &&
        Volume.iscsi.initiatorName.matches(r'iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r $&*,;|]{1,500}$') ?
        dyn(null) : 'is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an eui. or naa.
        name'].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') +
        '": ' + 'iscsi' + '.initiatorName "' + Volume.iscsi.initiatorName + '" ' + error) : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine2216
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?iscsi.orValue(null) != null ? [(Volume.?iscsi.?lun.orValue(null) != null ? Volume.iscsi.lun : 0) < 0 ||
        255 < (Volume.?iscsi.?lun.orValue(null) != null ? Volume.iscsi.lun : 0) ? dyn('is out of range; use 0 to 255') :
        null].map(error, error != null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ? Volume.name : '') +
        '": ' + 'iscsi' + '.lun ' + string(int(Volume.?iscsi.?lun.orValue(null) != null ? Volume.iscsi.lun : 0)) + ' ' +
        error) : '')[0] : '').join())
    - name: denialsOfEachAtLine82
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?iscsi.orValue(null) != null ? ((Volume.?iscsi.?chapAuthDiscovery.orValue(dyn(null)) == true ?
        Volume.iscsi.chapAuthDiscovery : Volume.?iscsi.?chapAuthSession.orValue(dyn(null))) == true ?
        (Volume.?iscsi.?secretRef.orValue(null) == null ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'iscsi uses CHAP but has no secretRef; add one') : '') : '') : '').join())
    - name: denialsOfEachAtLine852
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(Volume,
        Volume.?iscsi.orValue(null) != null ? (Volume.?iscsi.?initiatorName.orValue(null) != null ? (64 <
        [(Volume.?name.orValue(null) != null ? Volume.name : '') + ':' + (Volume.?iscsi.?targetPortal.orValue(null) !=
        null ? Volume.iscsi.targetPortal : '')].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] ? '\n' + ('volume "' + (Volume.?name.orValue(null) != null ?
        Volume.name : '') + '": ' + 'with an initiatorName, the volume\'s name and iscsi.targetPortal may have 63
        characters together; shorten the name') : '') : '') : '').join())
    - name: denialsOfEachAtLine2217
      expression: >-
        variables.variants.map(one, [[one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {})].map(keptVolumes,
        keptVolumes.map(volume, volume.?persistentVolumeClaim.orValue(null) == null ||
        [volume.?persistentVolumeClaim.?claimName.orValue(dyn(null))].map(given, given != null ? given : '')[0] != '' ?
        [volume.?persistentVolumeClaim.orValue(null) == null ? null :
        [volume.?persistentVolumeClaim.?claimName.orValue(dyn(null))].map(given, given != null ? given :
        '')[0]].map(value, value != null ? [request.kind.kind == 'Pod' ? (one.?metadata.?name.orValue(null) != null ?
        one.metadata.name : '') : ''].map(podName, [podName != '' && value in keptVolumes.map(Volume,
        Volume.?ephemeral.orValue(null) != null, podName + '-' + (Volume.?name.orValue(null) != null ? Volume.name :
        '')) ? dyn('is the claim of an ephemeral volume; mount that volume') : null].map(error, error != null ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'persistentVolumeClaim' +
        '.claimName "' + value + '" ' + error) : '')[0])[0] : '')[0] : '').join())[0])
    - name: denialsOfEachAtLine29
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (253 <= [request.kind.kind == 'Pod' ?
        (one.?metadata.?name.orValue(null) != null ? one.metadata.name : '') : ''].map(whole, whole.size() +
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] + [volume.?name.orValue(null) != null ? volume.name :
        ''].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0] ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'its claim\'s name, the Pod\'s and its own
        joined, exceeds 253 characters; shorten one') : '') : '').join())
    - name: denialsOfEachAtLine37
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) == null ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral has no
        volumeClaimTemplate; add one') : '') : '').join())
    - name: denialsOfEachAtLine462
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        variables.NOT_FOR_TEMPLATES.map(field, volume.?ephemeral.?volumeClaimTemplate.?metadata[?field].orValue(null) !=
        null ? (volume.ephemeral.volumeClaimTemplate.metadata[field] != '' ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.metadata
        takes only labels and annotations; remove ' + field) : '') : '').join() : '') : '').join())
    - name: denialsOfEachAtLine12
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?metadata.?labels.orValue(dyn(null))].map(holder, holder == null ? [] :
        holder.map(key, key))[0].map(key,
        [[volume.?ephemeral.?volumeClaimTemplate.?metadata.?labels.orValue(dyn(null))[?key].orValue(dyn(null))].map(value,
        [key.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !key.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"'].map(keyError, keyError != null ? 'has the key "' + key + '", which ' + keyError : [value == ''
        || value.size() + value.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        value.matches(r'^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$') ? dyn(null) : 'is not a label value; use at most
        63 letters, digits, "-", "_" and ".", with a letter or digit at each end'].map(valueError, valueError == null ?
        dyn(null) : 'gives "' + key + '" the value "' + value + '", which ' + valueError)[0])[0])[0]].map(error, error
        != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' +
        'ephemeral.volumeClaimTemplate' + '.metadata' + '.labels ' + error) : '')[0]).join() : '') : '').join())
    - name: denialsOfEachAtLine19
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null ?
        [] : holder.map(key, key))[0].map(key, [[key.lowerAscii()].map(text,
        text.matches(r'^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$')
        && !text.matches('^[^/]{254,}/') ? dyn(null) : 'is not a qualified name; use 1 to 63 letters, digits, "-", "_"
        and ".", with a letter or digit at each end, after an optional lower-case prefix such as
        "example.com/"')[0]].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.metadata' + '.annotations has the key "' + key +
        '", which ' + error) : '')[0]).join() : '') : '').join())
    - name: denialsOfEachAtLine25
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [[[[volume.?ephemeral.?volumeClaimTemplate.?metadata.?annotations.orValue(dyn(null))].map(holder, holder == null
        ? [] : holder.map(key, key))[0]].map(unsorted, [unsorted.map(item, item.matches(r'^(0|[1-9]\d{0,9})$') &&
        int(item) < 4294967295 ? string(int(item) + 10000000000) : '~' + item)].map(keys,
        [dyn(keys.transformMapEntry(index, key, {keys.transformList(at, other, other < key || other == key && at <
        index, other).size(): unsorted[index]}))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[0].map(key, key +
        volume.?ephemeral.?volumeClaimTemplate.?metadata.?annotations.orValue(dyn(null))[?key].orValue(dyn(null))).join('')].map(text,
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
        whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0])[0])[0])[0]].map(theBytes, 262144 < theBytes ? '\n' +
        ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate'
        + '.metadata' + '.annotations hold ' + string(theBytes) + ' bytes, over the limit of 262144; move large values
        to a ConfigMap') : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine7
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        ((volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.accessModes : []).size() == 0 ? '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' +
        '.accessModes lists none; add one, such as ReadWriteOnce') : '') : '') : '').join())
    - name: denialsOfEachAtLine9
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        ((volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.accessModes : []).size() != 0 ? ('ReadWriteOncePod' in
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.accessModes : []) ?
        ([volume.?ephemeral.?volumeClaimTemplate.?spec.?accessModes.orValue(dyn(null))].map(given, given != null ? given
        : [])[0].exists(mode, mode != 'ReadWriteOncePod') ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ?
        volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.accessModes has ReadWriteOncePod
        beside another mode; keep one of them') : '') : '') : '') : '') : '').join())
    - name: denialsOfEachAtLine342
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(null) ==
        null ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": ' +
        'ephemeral.volumeClaimTemplate' + '.spec' + '.resources.requests' + '.storage is missing; set it to a size, such
        as 1Gi') : '') : '') : '').join())
    - name: denialsOfEachAtLine36
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?resources.?requests.orValue(dyn(null)).?storage.orValue(dyn(null))].map(storage,
        storage != null ? ([[[string(storage).find(r'^[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})[
        \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*$').find('[!-~]+')].map(word,
        word.matches(r'[eE][+-]?0*[1-9]\d\d') ? word.find('^.*[eE][+-]?') + '99' : word)[0]].map(written,
        isQuantity(written) ? dyn([quantity(written).asApproximateFloat() * 1.0].map(estimate, [estimate < 0.0 ? -1 :
        1].map(sign, estimate == estimate && estimate <= 9007199254740991.0 && estimate >= -9007199254740991.0 ? [-2,
        -1, 0, 1, 2, 3].map(step, int(estimate) + sign * step).filter(amount, sign * quantity(string(amount) +
        '').compareTo(quantity(written)) >= 0)[0] : sign * 9007199254740991)[0])[0]) : null)[0]].map(given, given !=
        null ? given : 1)[0] <= 0 ? '\n' + ('volume "' + (volume.?name.orValue(null) != null ? volume.name : '') + '": '
        + 'ephemeral.volumeClaimTemplate' + '.spec' + '.resources.requests' + '.storage is ' + (type(storage) == string
        ? storage : [string(double(storage) + 0.0)].map(written, written.matches(r'e(-0[56]|\+[01]\d|\+20)$') ?
        written.find('^-?') + [written.find(r'[\d.]+').replace('.', '')].map(digits, [int(written.find(r'[+-]\d+$')) +
        1].map(point, point < 0 ? '0.00000'.substring(0, 2 - point) + digits : point < digits.size() ?
        digits.substring(0, point) + '.' + digits.substring(point) : (digits + '00000000000000000000').substring(0,
        point))[0])[0] : written.replace('e-0', 'e-').replace('+Inf', 'Inf').replace('Inf', 'Infinity'))[0]) + '; use a
        size above zero') : '') : '')[0] : '') : '').join())
    - name: denialsOfEachAtLine572
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?selector.orValue(dyn(null))].map(selector,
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
        0).transformList(position, unused, placed[position]))[0])[0])[0].map(error, '\n' + ('volume "' +
        (volume.?name.orValue(null) != null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' +
        '.selector' + ' ' + error)).join() : '') : '').join())
    - name: denialsOfEachAtLine2218
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?storageClassName.orValue(dyn(null)) != '' ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?storageClassName.orValue(null) != null ?
        [volume.ephemeral.volumeClaimTemplate.spec.storageClassName.size() +
        volume.ephemeral.volumeClaimTemplate.spec.storageClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        volume.ephemeral.volumeClaimTemplate.spec.storageClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) !=
        null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.storageClassName "' +
        volume.ephemeral.volumeClaimTemplate.spec.storageClassName + '" ' + error) : '')[0] : '') : '') : '') :
        '').join())
    - name: denialsOfEachAtLine2219
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?volumeAttributesClassName.orValue(dyn(null)) != '' ?
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?volumeAttributesClassName.orValue(null) != null ?
        [volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName.size() +
        volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <=
        253 &&
        volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$')
        ? dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) !=
        null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.volumeAttributesClassName "' +
        volume.ephemeral.volumeClaimTemplate.spec.volumeAttributesClassName + '" ' + error) : '')[0] : '') : '') : '') :
        '').join())
    - name: denialsOfEachAtLine49
      expression: >-
        variables.variants.map(one, [one.?spec.?volumes.orValue(dyn(null))].map(given, given != null ? given :
        [])[0].map(volume, volume.?image.orValue(null) == null, volume != null ? volume : {}).map(volume,
        volume.?ephemeral.orValue(null) != null ? (volume.?ephemeral.?volumeClaimTemplate.orValue(null) != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSourceRef.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.dataSourceRef :
        volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSource.orValue(dyn(null))].map(source, source != null ?
        [volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSource.orValue(null) != null &&
        !(volume.ephemeral.volumeClaimTemplate.spec.dataSource.?apiGroup.orValue(dyn(null)) ==
        source.?apiGroup.orValue(dyn(null)) && (volume.ephemeral.volumeClaimTemplate.spec.dataSource.?kind.orValue(null)
        != null ? volume.ephemeral.volumeClaimTemplate.spec.dataSource.kind : '') == (source.?kind.orValue(null) != null
        ? source.kind : '') && (volume.ephemeral.volumeClaimTemplate.spec.dataSource.?name.orValue(null) != null ?
        volume.ephemeral.volumeClaimTemplate.spec.dataSource.name : '') == (source.?name.orValue(null) != null ?
        source.name : '') && (source.?namespace.orValue(null) != null ? source.namespace : '') == '') ? 'differs from
        dataSource; keep only dataSourceRef' : (source.?apiGroup.orValue(null) != null ? source.apiGroup : '') == '' &&
        (source.?kind.orValue(null) != null ? source.kind : '') != '' && source.?kind.orValue(dyn(null)) !=
        'PersistentVolumeClaim' ? 'has the kind "' + (source.?kind.orValue(null) != null ? source.kind : '') + '" but no
        apiGroup; set its group, or use PersistentVolumeClaim' : [(source.?apiGroup.orValue(null) != null ?
        source.apiGroup : '') == '' ? null : [source.?apiGroup.orValue(null) != null ? source.apiGroup : ''].map(text,
        text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]].map(groupError, groupError != null ? 'has the apiGroup "' + (source.?apiGroup.orValue(null) !=
        null ? source.apiGroup : '') + '", which ' + groupError : [(source.?namespace.orValue(null) != null ?
        source.namespace : '') == '' ? null : [source.?namespace.orValue(null) != null ? source.namespace :
        ''].map(text, text.size() + text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to 63 lower-case
        letters, digits and "-", with a letter or digit at each end')[0]].map(namespaceError, namespaceError == null ?
        dyn(null) : 'has the namespace "' + (source.?namespace.orValue(null) != null ? source.namespace : '') + '",
        which ' + namespaceError)[0])[0]].map(error, error != null ? '\n' + ('volume "' + (volume.?name.orValue(null) !=
        null ? volume.name : '') + '": ' + 'ephemeral.volumeClaimTemplate' + '.spec' + '.' +
        (volume.?ephemeral.?volumeClaimTemplate.?spec.?dataSourceRef.orValue(null) != null ? 'dataSourceRef' :
        'dataSource') + ' ' + error) : '')[0] : '')[0] : '') : '').join())
    - name: outcomes
      expression: >-
        variables.variants.transformList(index, unused, [variables.denialsOfEachAtLine55[index],
        variables.denialsOfEachAtLine57[index], variables.denialsOfEachAtLine62[index],
        variables.denialsOfEachAtLine75[index], variables.denialsOfEachAtLine22[index],
        variables.denialsOfEachAtLine222[index], variables.denialsOfEachAtLine223[index],
        variables.denialsOfEachAtLine224[index], variables.denialsOfEachAtLine85[index],
        variables.denialsOfEachAtLine225[index], variables.denialsOfEachAtLine226[index],
        variables.denialsOfEachAtLine23[index], variables.denialsOfEachAtLine227[index],
        variables.denialsOfEachAtLine34[index], variables.denialsOfEachAtLine228[index],
        variables.denialsOfEachAtLine229[index], variables.denialsOfEachAtLine46[index],
        variables.denialsOfEachAtLine47[index], variables.denialsOfEachAtLine2210[index],
        variables.denialsOfEachAtLine2211[index], variables.denialsOfEachAtLine60[index],
        variables.denialsOfEachAtLine622[index], variables.denialsOfEachAtLine2212[index],
        variables.denialsOfEachAtLine69[index], variables.denialsOfEachAtLine2213[index],
        variables.denialsOfEachAtLine2214[index], variables.denialsOfEachAtLine2215[index],
        variables.denialsOfEachAtLine2216[index], variables.denialsOfEachAtLine82[index],
        variables.denialsOfEachAtLine852[index], variables.denialsOfEachAtLine2217[index],
        variables.denialsOfEachAtLine29[index], variables.denialsOfEachAtLine37[index],
        variables.denialsOfEachAtLine462[index], variables.denialsOfEachAtLine12[index],
        variables.denialsOfEachAtLine19[index], variables.denialsOfEachAtLine25[index],
        variables.denialsOfEachAtLine7[index], variables.denialsOfEachAtLine9[index],
        variables.denialsOfEachAtLine342[index], variables.denialsOfEachAtLine36[index],
        variables.denialsOfEachAtLine572[index], variables.denialsOfEachAtLine2218[index],
        variables.denialsOfEachAtLine2219[index], variables.denialsOfEachAtLine49[index]].join()).map(outcome,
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
        [variables.denialsAtLine55, variables.denialsAtLine57, variables.denialsAtLine62, variables.denialsAtLine75,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine224,
        variables.denialsAtLine85, variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine23,
        variables.denialsAtLine227, variables.denialsAtLine34, variables.denialsAtLine228, variables.denialsAtLine229,
        variables.denialsAtLine46, variables.denialsAtLine47, variables.denialsAtLine2210, variables.denialsAtLine2211,
        variables.denialsAtLine60, variables.denialsAtLine622, variables.denialsAtLine2212, variables.denialsAtLine69,
        variables.denialsAtLine2213, variables.denialsAtLine2214, variables.denialsAtLine2215,
        variables.denialsAtLine2216, variables.denialsAtLine82, variables.denialsAtLine852, variables.denialsAtLine2217,
        variables.denialsAtLine29, variables.denialsAtLine37, variables.denialsAtLine462, variables.denialsAtLine12,
        variables.denialsAtLine19, variables.denialsAtLine25, variables.denialsAtLine7, variables.denialsAtLine9,
        variables.denialsAtLine342, variables.denialsAtLine36, variables.denialsAtLine572, variables.denialsAtLine2218,
        variables.denialsAtLine2219, variables.denialsAtLine49].join()) : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-volumes
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-volumes
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-volumes
  validationActions:
    - Deny
    - Audit
