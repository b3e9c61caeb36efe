"""The one view of a room: `build.view_of` turns a `Viewpoint` into a `RoomView`."""
