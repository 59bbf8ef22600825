lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      '@hybrid/backprop':
        specifier: link:../../packages/backprop
        version: link:../../packages/backprop
      '@hybrid/bench-support':
        specifier: link:../support
        version: link:../support
      '@hybrid/core':
        specifier: link:../../packages/core
        version: link:../../packages/core
      '@hybrid/ec':
        specifier: link:../../packages/ec
        version: link:../../packages/ec
      '@hybrid/envs':
        specifier: link:../../packages/envs
        version: link:../../packages/envs
      '@hybrid/esp':
        specifier: link:../../packages/esp
        version: link:../../packages/esp
      '@hybrid/export':
        specifier: link:../../packages/export
        version: link:../../packages/export
      '@hybrid/rules':
        specifier: link:../../packages/rules
        version: link:../../packages/rules
      '@jax-js/jax':
        specifier: ^0.1.25
        version: 0.1.25
      brain.js:
        specifier: 1.6.1
        version: 1.6.1
      genetic-search:
        specifier: ^13.5.0
        version: 13.5.0
      geneticalgorithm:
        specifier: 1.0.2
        version: 1.0.2
      neataptic:
        specifier: 1.4.7
        version: 1.4.7
      synaptic:
        specifier: 1.1.4
        version: 1.1.4

packages:

  '@jax-js/jax@0.1.25':
    resolution: {integrity: sha512-g6PxWa6ZLjeQdDAM0ImBSqpdYnC6InCUTCCbMLxhMHMsMNu+JbHRjIQZ/anjBcP69of6hiqfGmTl+3gBn1qu/A==}
    engines: {pnpm: '>=10.0.0'}

  acorn@5.7.4:
    resolution: {integrity: sha512-1D++VG7BhrtvQpNbBzovKNc1FLGGEE/oGe7b9xJm/RFHMBeUaUGpluV9RLjZa47YFdPcDAenEYuq9pQPcMdLJg==}
    engines: {node: '>=0.4.0'}
    hasBin: true

  brain.js@1.6.1:
    resolution: {integrity: sha512-c+qrOGoW9VvIohTf70MQCjNzrunXVWI09CT27BZ/lZb6nObGxkdP10c4g9Ztnd8WFJijGdh3veh1A1vk/daIUA==}

  genetic-search@13.5.0:
    resolution: {integrity: sha512-AANAPylu5zUzwqh/73S9F3j/WEGWNFwzlwEHmBQ8nWFF8IT2Fv3b6uUS6lHtnJ2iAoGKR41/AH+hvY98eXCIdA==}

  geneticalgorithm@1.0.2:
    resolution: {integrity: sha512-p+CMQos1L4MCiW2zVqy3gxbpQiWxW1SCerDYoLelPaSU8TQs7QAaNEllEiHD708QgokU7IVprRcYhRRhYwJQFw==}

  gpu.js@1.10.4:
    resolution: {integrity: sha512-qh5O1LXwwkhGOpEicR9SnQB7xduUDY5rKGPWj9yOFLNI90bX+mReooGQjnL3iZ08btBOT0zQGu9wKA+gGy2BhQ==}

  neataptic@1.4.7:
    resolution: {integrity: sha512-nnCkg5QitBYXRB6MpJEhGwqDp/oIaD8RthXb8VmpYYxA8XGdMyATwOEuDFgBGlvmR8hNEzYy6E/a6LT6HngSCQ==}
    engines: {node: '>=7.6'}

  synaptic@1.1.4:
    resolution: {integrity: sha512-JFtU98VDFI0uBTowgySo+UUEkc7rSVHaxx9D6dR5BK6u81G7uAxcp32Gi2SHciLpFbvJVd1Pfz7aqSNQO4EH9Q==}
    engines: {node: '>=4'}

  thaw.js@2.1.4:
    resolution: {integrity: sha512-si9DSzEzOBUpbE41wE4Q6NXzXDYZfrniYocrduNtNDwLWj1Auueq8UzgePMQa5gfcQtVCG2OmlCTaHldtno3Vw==}

snapshots:

  '@jax-js/jax@0.1.25': {}

  acorn@5.7.4: {}

  brain.js@1.6.1:
    dependencies:
      gpu.js: 1.10.4
      thaw.js: 2.1.4

  genetic-search@13.5.0: {}

  geneticalgorithm@1.0.2: {}

  gpu.js@1.10.4:
    dependencies:
      acorn: 5.7.4

  neataptic@1.4.7: {}

  synaptic@1.1.4: {}

  thaw.js@2.1.4: {}
