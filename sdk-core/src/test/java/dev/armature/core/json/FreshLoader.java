package dev.armature.core.json;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Loads Armature and Jackson anew, with only some of Jackson's jars. JUnit and AssertJ stay shared. */
final class FreshLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private FreshLoader(URL[] classPath) {
        super(classPath, FreshLoader.class.getClassLoader());
    }

    /** The test class path, less the jars of Jackson whose file names do not match, plus some others. */
    static FreshLoader of(String jacksonJars, Path... others) throws IOException {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            String name = new File(entry).getName();
            if (!name.startsWith("jackson-") || name.matches(jacksonJars)) {
                classPath.add(new File(entry).toURI().toURL());
            }
        }
        for (Path other : others) {
            classPath.add(other.toUri().toURL());
        }
        return new FreshLoader(classPath.toArray(new URL[0]));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.armature.") && !name.contains(".jackson.")) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }
}
