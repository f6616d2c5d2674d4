version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule:
      interval: weekly
    groups:
      small-updates:
        update-types: [minor, patch]
    ignore:
      # The tests stay on JUnit 5.
      - dependency-name: "org.junit*"
        update-types: ["version-update:semver-major"]
      # Later versions need JDK 21, and the build must run on 17.
      - dependency-name: "com.google.errorprone:*"
        versions: ["[2.43,)"]
      # jackson.oldest.version is old on purpose: tests run on it. Jackson 2 is updated through jackson-bom instead.
      - dependency-name: "com.fasterxml.jackson.core:*"

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
