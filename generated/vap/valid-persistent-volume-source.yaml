# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-persistent-volume-source
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: A PersistentVolume has exactly one source, and that is valid.
    source: policies-src/validation/valid-persistent-volume-source/policy.ts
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
          - persistentvolumes
  variables:
    - name: SOURCES
      expression: >-
        ['csi', 'hostPath', 'local', 'awsElasticBlockStore', 'azureDisk', 'azureFile', 'cephfs', 'cinder', 'fc',
        'flexVolume', 'flocker', 'gcePersistentDisk', 'glusterfs', 'iscsi', 'nfs', 'photonPersistentDisk',
        'portworxVolume', 'quobyte', 'rbd', 'scaleIO', 'storageos', 'vsphereVolume']
    - name: sources
      expression: variables.SOURCES.filter(source, object.?spec[?source].orValue(null) != null)
    - name: value
      expression: variables.sources.size()
    - name: holds
      expression: variables.value == 0
    - name: denialsAtLine28
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds ? '\n' + 'spec has no source; add one, such as csi, nfs or
        local' : '') : ''
    - name: holds2
      expression: 1 < variables.value
    - name: value2
      expression: variables.sources.join(' and ')
    - name: value3
      expression: "'spec sets ' + variables.value2 + '; keep only one'"
    - name: denialsAtLine29
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds2 ? '\n' + variables.value3 : '') : ''
    - name: holds3
      expression: >-
        (object.?spec.?hostPath.?path.orValue(null) != null ? object.spec.hostPath.path : '') == ''
    - name: holds4
      expression: "!variables.holds3"
    - name: holds5
      expression: object.?spec.?hostPath.orValue(null) == null || variables.holds4
    - name: value4
      expression: >-
        object.?spec.?hostPath.orValue(null) == null ? null : object.?spec.?hostPath.?path.orValue(null) != null ?
        object.spec.hostPath.path : ''
    - name: holds6
      expression: variables.value4 == null
    - name: holds7
      expression: "!variables.holds6"
    - name: holds8
      expression: variables.value4.matches(r'^/(?:/|\./)*\.?$')
    - name: erasesHost
      expression: >-
        object.?spec.?persistentVolumeReclaimPolicy.orValue(dyn(null)) == 'Recycle' && variables.holds8
    - name: backstepError
      expression: >-
        variables.value4.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null
    - name: error
      expression: >-
        variables.erasesHost ? 'would be erased by the reclaim policy Recycle; use Retain' : variables.backstepError
    - name: holds9
      expression: variables.error == null
    - name: holds10
      expression: "!variables.holds9"
    - name: value5
      expression: "'spec.hostPath.path \"' + variables.value4 + '\" ' + variables.error"
    - name: denialsAtLine22
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds5 ? (variables.holds7 ? (variables.holds10 ? '\n' +
        variables.value5 : '') : '') : '') : ''
    - name: holds11
      expression: "(object.?spec.?local.?path.orValue(null) != null ? object.spec.local.path : '') == ''"
    - name: holds12
      expression: "!variables.holds11"
    - name: holds13
      expression: object.?spec.?local.orValue(null) == null || variables.holds12
    - name: value6
      expression: >-
        object.?spec.?local.orValue(null) == null ? null : object.?spec.?local.?path.orValue(null) != null ?
        object.spec.local.path : ''
    - name: holds14
      expression: variables.value6 == null
    - name: holds15
      expression: "!variables.holds14"
    - name: error2
      expression: >-
        variables.value6.matches(r'(?:^|/)\.\.(?:/|$)') ? dyn('has a ".." part; write the path without it') : null
    - name: holds16
      expression: variables.error2 == null
    - name: holds17
      expression: "!variables.holds16"
    - name: value7
      expression: "'spec.local.path \"' + variables.value6 + '\" ' + variables.error2"
    - name: denialsAtLine222
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds13 ? (variables.holds15 ? (variables.holds17 ? '\n' +
        variables.value7 : '') : '') : '') : ''
    - name: holds18
      expression: "(object.?spec.?nfs.?path.orValue(null) != null ? object.spec.nfs.path : '') == ''"
    - name: holds19
      expression: "!variables.holds18"
    - name: holds20
      expression: object.?spec.?nfs.orValue(null) == null || variables.holds19
    - name: value8
      expression: >-
        object.?spec.?nfs.orValue(null) == null ? null : object.?spec.?nfs.?path.orValue(null) != null ?
        object.spec.nfs.path : ''
    - name: holds21
      expression: variables.value8 == null
    - name: holds22
      expression: "!variables.holds21"
    - name: holds23
      expression: variables.value8.startsWith('/')
    - name: error3
      expression: "variables.holds23 ? dyn(null) : 'is relative; start it with \"/\"'"
    - name: holds24
      expression: variables.error3 == null
    - name: holds25
      expression: "!variables.holds24"
    - name: value9
      expression: "'spec.nfs.path \"' + variables.value8 + '\" ' + variables.error3"
    - name: denialsAtLine223
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds20 ? (variables.holds22 ? (variables.holds25 ? '\n' +
        variables.value9 : '') : '') : '') : ''
    - name: holds26
      expression: "(object.?spec.?csi.?driver.orValue(null) != null ? object.spec.csi.driver : '') == ''"
    - name: holds27
      expression: "!variables.holds26"
    - name: holds28
      expression: object.?spec.?csi.orValue(null) == null || variables.holds27
    - name: value10
      expression: >-
        object.?spec.?csi.orValue(null) == null ? null : object.?spec.?csi.?driver.orValue(null) != null ?
        object.spec.csi.driver : ''
    - name: holds29
      expression: variables.value10 == null
    - name: holds30
      expression: "!variables.holds29"
    - name: error4
      expression: >-
        63 < variables.value10.size() + variables.value10.findAll(r'[\x{10000}-\x{10FFFF}]').size() ? 'is too long; use
        at most 63 characters' : [variables.value10.lowerAscii()].map(text, text.size() +
        text.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        text.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ? dyn(null) : 'is not
        a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end of
        every part')[0]
    - name: holds31
      expression: variables.error4 == null
    - name: holds32
      expression: "!variables.holds31"
    - name: value11
      expression: "'spec.csi.driver \"' + variables.value10 + '\" ' + variables.error4"
    - name: denialsAtLine224
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds28 ? (variables.holds30 ? (variables.holds32 ? '\n' +
        variables.value11 : '') : '') : '') : ''
    - name: items
      expression: >-
        dyn([{'path': dyn('spec.csi.controllerExpandSecretRef'), 'secret':
        object.?spec.?csi.?controllerExpandSecretRef.orValue(dyn(null))}, {'path':
        dyn('spec.csi.controllerPublishSecretRef'), 'secret':
        object.?spec.?csi.?controllerPublishSecretRef.orValue(dyn(null))}, {'path': dyn('spec.csi.nodeExpandSecretRef'),
        'secret': object.?spec.?csi.?nodeExpandSecretRef.orValue(dyn(null))}, {'path':
        dyn('spec.csi.nodePublishSecretRef'), 'secret': object.?spec.?csi.?nodePublishSecretRef.orValue(dyn(null))}])
    - name: denialsAtLine225
      expression: >-
        object.?spec.orValue(null) != null ? variables.items.map(item, item.?secret.?name.orValue(dyn(null)) != '' ?
        (item.?secret.?name.orValue(null) != null ? [item.secret.name.size() +
        item.secret.name.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 253 &&
        item.secret.name.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$') ?
        dyn(null) : 'is not a DNS subdomain; use 1 to 253 lower-case letters, digits, "-" and ".", with a letter or
        digit at each end of every part'].map(error, error != null ? '\n' + (item.path + '.name "' + item.secret.name +
        '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine226
      expression: >-
        object.?spec.orValue(null) != null ? variables.items.map(item, item.?secret.?namespace.orValue(dyn(null)) != ''
        ? (item.?secret.?namespace.orValue(null) != null ? [item.secret.namespace.size() +
        item.secret.namespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        item.secret.namespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS label; use 1 to
        63 lower-case letters, digits and "-", with a letter or digit at each end'].map(error, error != null ? '\n' +
        (item.path + '.namespace "' + item.secret.namespace + '" ' + error) : '')[0] : '') : '').join() : ''
    - name: denialsAtLine59
      expression: >-
        object.?spec.orValue(null) != null ? variables.items.map(item, item.?secret.orValue(null) != null ?
        ((item.?secret.?name.orValue(null) != null ? item.secret.name : '') == '' ||
        (item.?secret.?namespace.orValue(null) != null ? item.secret.namespace : '') == '' ? '\n' + (item.path + ' needs
        a name and a namespace; set both') : '') : '').join() : ''
    - name: items2
      expression: >-
        dyn([{'path': dyn('spec.cinder.secretRef'), 'secret': object.?spec.?cinder.?secretRef.orValue(dyn(null))},
        {'path': dyn('spec.storageos.secretRef'), 'secret': object.?spec.?storageos.?secretRef.orValue(dyn(null))}])
    - name: denialsAtLine66
      expression: >-
        object.?spec.orValue(null) != null ? variables.items2.map(item, item.?secret.orValue(null) != null ?
        ((item.?secret.?namespace.orValue(null) != null ? item.secret.namespace : '') == '' ? '\n' + (item.path + ' has
        no namespace; add one') : '') : '').join() : ''
    - name: holds33
      expression: >-
        (object.?spec.?iscsi.?secretRef.?name.orValue(null) != null ? object.spec.iscsi.secretRef.name : '') == ''
    - name: denialsAtLine68
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?iscsi.?secretRef.orValue(null) != null ? (variables.holds33
        ? '\n' + 'spec.iscsi.secretRef has no name; add one' : '') : '') : ''
    - name: error5
      expression: >-
        object.spec.azureFile.secretNamespace == '' ? dyn('is empty; name a namespace, or remove it') : null
    - name: holds34
      expression: variables.error5 == null
    - name: holds35
      expression: "!variables.holds34"
    - name: value12
      expression: >-
        'spec.azureFile.secretNamespace "' + object.spec.azureFile.secretNamespace + '" ' + variables.error5
    - name: denialsAtLine227
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?azureFile.?secretNamespace.orValue(null) != null ?
        (variables.holds35 ? '\n' + variables.value12 : '') : '') : ''
    - name: error6
      expression: >-
        object.spec.glusterfs.endpointsNamespace.size() +
        object.spec.glusterfs.endpointsNamespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.spec.glusterfs.endpointsNamespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a
        DNS label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds36
      expression: variables.error6 == null
    - name: holds37
      expression: "!variables.holds36"
    - name: value13
      expression: >-
        'spec.glusterfs.endpointsNamespace "' + object.spec.glusterfs.endpointsNamespace + '" ' + variables.error6
    - name: denialsAtLine228
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?glusterfs.?endpointsNamespace.orValue(null) != null ?
        (variables.holds37 ? '\n' + variables.value13 : '') : '') : ''
    - name: inVolume
      expression: >-
        'volume "' + (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') + '": '
    - name: denialsAtLine229
      expression: >-
        object.?spec.orValue(null) != null ? ['awsElasticBlockStore', 'gcePersistentDisk'].map(source,
        object.?spec[?source].?partition.orValue(null) != null ? [object.spec[source].partition < 0 || 255 <
        object.spec[source].partition ? dyn('is out of range; use 0 to 255') : null].map(error, error != null ? '\n' +
        (variables.inVolume + source + '.partition ' + string(int(object.spec[source].partition)) + ' ' + error) :
        '')[0] : '').join() : ''
    - name: denialsAtLine23
      expression: >-
        object.?spec.orValue(null) != null ? ['cinder', 'storageos'].map(source,
        object.?spec[?source].?secretRef.orValue(null) != null ? ((object.?spec[?source].?secretRef.?name.orValue(null)
        != null ? object.spec[source].secretRef.name : '') == '' ? '\n' + (variables.inVolume + source + '.secretRef has
        no name; add one') : '') : '').join() : ''
    - name: holds38
      expression: >-
        (object.?spec.?azureDisk.?diskURI.orValue(null) != null ? object.spec.azureDisk.diskURI : '') == ''
    - name: holds39
      expression: "!variables.holds38"
    - name: holds40
      expression: object.?spec.?azureDisk.orValue(null) == null || variables.holds39
    - name: value14
      expression: >-
        object.?spec.?azureDisk.orValue(null) == null ? null : object.?spec.?azureDisk.?diskURI.orValue(null) != null ?
        object.spec.azureDisk.diskURI : ''
    - name: holds41
      expression: variables.value14 == null
    - name: holds42
      expression: "!variables.holds41"
    - name: start
      expression: >-
        object.?spec.?azureDisk.?kind.orValue(dyn(null)) == 'Managed' ? '/subscriptions/' : 'https://'
    - name: holds43
      expression: variables.value14.startsWith(variables.start)
    - name: value15
      expression: >-
        'does not suit a disk of kind ' + (object.?spec.?azureDisk.?kind.orValue(null) != null ?
        object.spec.azureDisk.kind : 'Shared') + '; start it with "' + variables.start + '"'
    - name: error7
      expression: "variables.holds43 ? dyn(null) : variables.value15"
    - name: holds44
      expression: variables.error7 == null
    - name: holds45
      expression: "!variables.holds44"
    - name: path
      expression: variables.inVolume + 'azureDisk'
    - name: value16
      expression: variables.path + '.diskURI "' + variables.value14 + '" ' + variables.error7
    - name: denialsAtLine2210
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds40 ? (variables.holds42 ? (variables.holds45 ? '\n' +
        variables.value16 : '') : '') : '') : ''
    - name: denialsAtLine34
      expression: >-
        object.?spec.orValue(null) != null ? [object.?spec.?flexVolume.?options.orValue(dyn(null))].map(holder, holder
        == null ? [] : holder.map(key, key))[0].map(option,
        option.lowerAscii().matches(r'^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:/|$)') ? '\n' + (variables.inVolume +
        'flexVolume option "' + option + '" is reserved for Kubernetes; rename it') : '').join() : ''
    - name: holds46
      expression: >-
        (object.?spec.?quobyte.?registry.orValue(null) != null ? object.spec.quobyte.registry : '') == ''
    - name: holds47
      expression: "!variables.holds46"
    - name: holds48
      expression: object.?spec.?quobyte.orValue(null) == null || variables.holds47
    - name: value17
      expression: >-
        object.?spec.?quobyte.orValue(null) == null ? null : object.?spec.?quobyte.?registry.orValue(null) != null ?
        object.spec.quobyte.registry : ''
    - name: holds49
      expression: variables.value17 == null
    - name: holds50
      expression: "!variables.holds49"
    - name: items3
      expression: variables.value17.split(',')
    - name: holds51
      expression: variables.items3.exists(pair, !pair.matches(r'^(?:\[[^\[\]]*\]|[^:\[\]]*):[^:\[\]]*$'))
    - name: holds52
      expression: "!variables.holds51"
    - name: error8
      expression: "variables.holds52 ? dyn(null) : 'is not valid; write host:port pairs, with commas between'"
    - name: holds53
      expression: variables.error8 == null
    - name: holds54
      expression: "!variables.holds53"
    - name: path2
      expression: variables.inVolume + 'quobyte'
    - name: value18
      expression: variables.path2 + '.registry "' + variables.value17 + '" ' + variables.error8
    - name: denialsAtLine2211
      expression: >-
        object.?spec.orValue(null) != null ? (variables.holds48 ? (variables.holds50 ? (variables.holds54 ? '\n' +
        variables.value18 : '') : '') : '') : ''
    - name: holds55
      expression: >-
        64 < object.spec.quobyte.tenant.size() + object.spec.quobyte.tenant.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: error9
      expression: "variables.holds55 ? dyn('is too long; use at most 64 characters') : null"
    - name: holds56
      expression: variables.error9 == null
    - name: holds57
      expression: "!variables.holds56"
    - name: value19
      expression: variables.path2 + '.tenant "' + object.spec.quobyte.tenant + '" ' + variables.error9
    - name: denialsAtLine2212
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?quobyte.?tenant.orValue(dyn(null)) != '' ?
        (object.?spec.?quobyte.?tenant.orValue(null) != null ? (variables.holds57 ? '\n' + variables.value19 : '') : '')
        : '') : ''
    - name: holds58
      expression: >-
        (object.?spec.?scaleIO.?volumeName.orValue(null) != null ? object.spec.scaleIO.volumeName : '') == ''
    - name: value20
      expression: variables.inVolume + 'scaleIO has no volumeName; add one'
    - name: denialsAtLine46
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?scaleIO.orValue(null) != null ? (variables.holds58 ? '\n' +
        variables.value20 : '') : '') : ''
    - name: holds59
      expression: >-
        (object.?spec.?storageos.?volumeName.orValue(null) != null ? object.spec.storageos.volumeName : '') == ''
    - name: value21
      expression: variables.inVolume + 'storageos has no volumeName; add one'
    - name: denialsAtLine47
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?storageos.orValue(null) != null ? (variables.holds59 ? '\n'
        + variables.value21 : '') : '') : ''
    - name: error10
      expression: >-
        object.spec.storageos.volumeName.size() +
        object.spec.storageos.volumeName.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.spec.storageos.volumeName.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds60
      expression: variables.error10 == null
    - name: holds61
      expression: "!variables.holds60"
    - name: path3
      expression: variables.inVolume + 'storageos'
    - name: value22
      expression: >-
        variables.path3 + '.volumeName "' + object.spec.storageos.volumeName + '" ' + variables.error10
    - name: denialsAtLine2213
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?storageos.?volumeName.orValue(dyn(null)) != '' ?
        (object.?spec.?storageos.?volumeName.orValue(null) != null ? (variables.holds61 ? '\n' + variables.value22 : '')
        : '') : '') : ''
    - name: error11
      expression: >-
        object.spec.storageos.volumeNamespace.size() +
        object.spec.storageos.volumeNamespace.findAll(r'[\x{10000}-\x{10FFFF}]').size() <= 63 &&
        object.spec.storageos.volumeNamespace.matches(r'^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$') ? dyn(null) : 'is not a DNS
        label; use 1 to 63 lower-case letters, digits and "-", with a letter or digit at each end'
    - name: holds62
      expression: variables.error11 == null
    - name: holds63
      expression: "!variables.holds62"
    - name: value23
      expression: >-
        variables.path3 + '.volumeNamespace "' + object.spec.storageos.volumeNamespace + '" ' + variables.error11
    - name: denialsAtLine2214
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?storageos.?volumeNamespace.orValue(dyn(null)) != '' ?
        (object.?spec.?storageos.?volumeNamespace.orValue(null) != null ? (variables.holds63 ? '\n' + variables.value23
        : '') : '') : '') : ''
    - name: value24
      expression: >-
        (object.?spec.?fc.?targetWWNs.orValue(null) != null ? object.spec.fc.targetWWNs : []).size()
    - name: hasTargets
      expression: 0 < variables.value24
    - name: value25
      expression: "(object.?spec.?fc.?wwids.orValue(null) != null ? object.spec.fc.wwids : []).size()"
    - name: hasIds
      expression: 0 < variables.value25
    - name: holds64
      expression: variables.hasTargets == variables.hasIds
    - name: value26
      expression: variables.inVolume + 'fc needs either targetWWNs or wwids; set exactly one'
    - name: denialsAtLine60
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?fc.orValue(null) != null ? (variables.holds64 ? '\n' +
        variables.value26 : '') : '') : ''
    - name: value27
      expression: variables.inVolume + 'fc has targetWWNs but no lun; add one'
    - name: denialsAtLine62
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?fc.orValue(null) != null ? (variables.hasTargets ?
        (object.?spec.?fc.?lun.orValue(null) == null ? '\n' + variables.value27 : '') : '') : '') : ''
    - name: holds65
      expression: object.spec.fc.lun < 0 || 255 < object.spec.fc.lun
    - name: error12
      expression: "variables.holds65 ? dyn('is out of range; use 0 to 255') : null"
    - name: holds66
      expression: variables.error12 == null
    - name: holds67
      expression: "!variables.holds66"
    - name: path4
      expression: variables.inVolume + 'fc'
    - name: value28
      expression: variables.path4 + '.lun ' + string(int(object.spec.fc.lun)) + ' ' + variables.error12
    - name: denialsAtLine2215
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?fc.orValue(null) != null ? (variables.hasTargets ?
        (object.?spec.?fc.?lun.orValue(null) != null ? (variables.holds67 ? '\n' + variables.value28 : '') : '') : '') :
        '') : ''
    - name: holds68
      expression: >-
        (object.?spec.?flocker.?datasetName.orValue(null) != null ? object.spec.flocker.datasetName : '') == ''
    - name: holds69
      expression: "!variables.holds68"
    - name: holds70
      expression: >-
        (object.?spec.?flocker.?datasetUUID.orValue(null) != null ? object.spec.flocker.datasetUUID : '') == ''
    - name: holds71
      expression: "!variables.holds70"
    - name: holds72
      expression: variables.holds69 == variables.holds71
    - name: value29
      expression: variables.inVolume + 'flocker needs either datasetName or datasetUUID; set exactly one'
    - name: denialsAtLine69
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?flocker.orValue(null) != null ? (variables.holds72 ? '\n' +
        variables.value29 : '') : '') : ''
    - name: error13
      expression: "object.spec.flocker.datasetName.contains('/') ? dyn('has a \"/\"; remove it') : null"
    - name: holds73
      expression: variables.error13 == null
    - name: holds74
      expression: "!variables.holds73"
    - name: path5
      expression: variables.inVolume + 'flocker'
    - name: value30
      expression: >-
        variables.path5 + '.datasetName "' + object.spec.flocker.datasetName + '" ' + variables.error13
    - name: denialsAtLine2216
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?flocker.orValue(null) != null ?
        (object.?spec.?flocker.?datasetName.orValue(dyn(null)) != '' ? (object.?spec.?flocker.?datasetName.orValue(null)
        != null ? (variables.holds74 ? '\n' + variables.value30 : '') : '') : '') : '') : ''
    - name: holds75
      expression: "(object.?spec.?iscsi.?iqn.orValue(null) != null ? object.spec.iscsi.iqn : '') == ''"
    - name: holds76
      expression: "!variables.holds75"
    - name: error14
      expression: >-
        [object.?spec.?iscsi.?iqn.orValue(null) != null ? object.spec.iscsi.iqn : ''].map(name,
        name.matches(r'^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r
        $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$') ||
        name.matches('^(?:iqn|eui|naa)') && name.matches(r'iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r
        $&*,;|]{1,500}$') ? dyn(null) : 'is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an
        eui. or naa. name')[0]
    - name: holds77
      expression: variables.error14 == null
    - name: holds78
      expression: "!variables.holds77"
    - name: path6
      expression: variables.inVolume + 'iscsi'
    - name: value31
      expression: >-
        variables.path6 + '.iqn "' + (object.?spec.?iscsi.?iqn.orValue(null) != null ? object.spec.iscsi.iqn : '') + '"
        ' + variables.error14
    - name: denialsAtLine2217
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?iscsi.orValue(null) != null ? (variables.holds76 ?
        (variables.holds78 ? '\n' + variables.value31 : '') : '') : '') : ''
    - name: error15
      expression: >-
        object.spec.iscsi.initiatorName.matches(r'^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r
        $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$') ||
        object.spec.iscsi.initiatorName.matches('^(?:iqn|eui|naa)') &&
        object.spec.iscsi.initiatorName.matches(r'iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r
        $&*,;|]{1,500}$') ? dyn(null) : 'is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an
        eui. or naa. name'
    - name: holds79
      expression: variables.error15 == null
    - name: holds80
      expression: "!variables.holds79"
    - name: value32
      expression: >-
        variables.path6 + '.initiatorName "' + object.spec.iscsi.initiatorName + '" ' + variables.error15
    - name: denialsAtLine2218
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?iscsi.orValue(null) != null ?
        (object.?spec.?iscsi.?initiatorName.orValue(null) != null ? (variables.holds80 ? '\n' + variables.value32 : '')
        : '') : '') : ''
    - name: holds81
      expression: "(object.?spec.?iscsi.?lun.orValue(null) != null ? object.spec.iscsi.lun : 0) < 0"
    - name: holds82
      expression: "255 < (object.?spec.?iscsi.?lun.orValue(null) != null ? object.spec.iscsi.lun : 0)"
    - name: holds83
      expression: variables.holds81 || variables.holds82
    - name: error16
      expression: "variables.holds83 ? dyn('is out of range; use 0 to 255') : null"
    - name: holds84
      expression: variables.error16 == null
    - name: holds85
      expression: "!variables.holds84"
    - name: value33
      expression: "string(int(object.?spec.?iscsi.?lun.orValue(null) != null ? object.spec.iscsi.lun : 0))"
    - name: value34
      expression: variables.path6 + '.lun ' + variables.value33 + ' ' + variables.error16
    - name: denialsAtLine2219
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?iscsi.orValue(null) != null ? (variables.holds85 ? '\n' +
        variables.value34 : '') : '') : ''
    - name: value35
      expression: >-
        object.?spec.?iscsi.?chapAuthDiscovery.orValue(dyn(null)) == true ? object.spec.iscsi.chapAuthDiscovery :
        object.?spec.?iscsi.?chapAuthSession.orValue(dyn(null))
    - name: holds86
      expression: variables.value35 == true
    - name: value36
      expression: variables.inVolume + 'iscsi uses CHAP but has no secretRef; add one'
    - name: denialsAtLine82
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?iscsi.orValue(null) != null ? (variables.holds86 ?
        (object.?spec.?iscsi.?secretRef.orValue(null) == null ? '\n' + variables.value36 : '') : '') : '') : ''
    - name: value37
      expression: >-
        (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') + ':' +
        (object.?spec.?iscsi.?targetPortal.orValue(null) != null ? object.spec.iscsi.targetPortal : '')
    - name: value38
      expression: variables.value37.size() + variables.value37.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds87
      expression: 64 < variables.value38
    - name: value39
      expression: >-
        variables.inVolume + 'with an initiatorName, the volume\'s name and iscsi.targetPortal may have 63 characters
        together; shorten the name'
    - name: denialsAtLine85
      expression: >-
        object.?spec.orValue(null) != null ? (object.?spec.?iscsi.orValue(null) != null ?
        (object.?spec.?iscsi.?initiatorName.orValue(null) != null ? (variables.holds87 ? '\n' + variables.value39 : '')
        : '') : '') : ''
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
        !variables.onlyRemovesFinalizers ? [variables.denialsAtLine28, variables.denialsAtLine29,
        variables.denialsAtLine22, variables.denialsAtLine222, variables.denialsAtLine223, variables.denialsAtLine224,
        variables.denialsAtLine225, variables.denialsAtLine226, variables.denialsAtLine59, variables.denialsAtLine66,
        variables.denialsAtLine68, variables.denialsAtLine227, variables.denialsAtLine228, variables.denialsAtLine229,
        variables.denialsAtLine23, variables.denialsAtLine2210, variables.denialsAtLine34, variables.denialsAtLine2211,
        variables.denialsAtLine2212, variables.denialsAtLine46, variables.denialsAtLine47, variables.denialsAtLine2213,
        variables.denialsAtLine2214, variables.denialsAtLine60, variables.denialsAtLine62, variables.denialsAtLine2215,
        variables.denialsAtLine69, variables.denialsAtLine2216, variables.denialsAtLine2217,
        variables.denialsAtLine2218, variables.denialsAtLine2219, variables.denialsAtLine82,
        variables.denialsAtLine85].join() : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-persistent-volume-source
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-persistent-volume-source
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-persistent-volume-source
  validationActions:
    - Deny
    - Audit
